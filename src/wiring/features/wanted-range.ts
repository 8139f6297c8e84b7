import { Store } from '../../ports/store';
import { Account } from '../../services/account/account';
import { WantedRange } from '../../services/overview/wanted-range';
import type { Feature } from '../boot/feature';
import { provide } from '../boot/provide';

/** The default volume range, which Overview and Settings share. */
export const wantedRange: Feature = {
  bind: (container) => provide(container, WantedRange, [Store, Account]),
};
