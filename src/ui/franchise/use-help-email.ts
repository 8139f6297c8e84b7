import { Config } from '../../domain/shared/config';
import { useService } from '../kit/hooks/services';

export function useHelpEmail(): string | undefined {
  const { franchise, brand } = useService(Config);
  return franchise.helpEmail ?? brand.supportEmail;
}
