import { mayOpen } from '../../domain/account/access';
import { Config } from '../../domain/shared/config';
import type { SectionId } from '../../domain/shared/sections';
import { Account } from '../../services/account/account';
import { useService } from '../kit/hooks/services';

/** Whether this user, in this deployment, has a section to be led to. */
export function useMayOpen(): (section: SectionId) => boolean {
  const [user, { hiddenSections }] = [useService(Account).current(), useService(Config)];
  return (section) => user !== null && mayOpen(section, user, hiddenSections);
}
