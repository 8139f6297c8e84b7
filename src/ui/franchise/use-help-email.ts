import { Config } from '../../domain/config';
import { useService } from '../kit/services';

export function useHelpEmail(): string | undefined {
  const { franchise, brand } = useService(Config);
  return franchise.helpEmail ?? brand.supportEmail;
}
