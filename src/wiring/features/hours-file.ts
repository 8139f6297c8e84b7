import { lazyView } from '../../ui/kit/states/lazy-view';
import { HoursImportSlot } from '../../ui/schedules/hours-import-slot';
import type { Feature } from '../boot/feature';

// The parsers come with the dialog, which most visits never open.
const View = lazyView(() => import('./hours-import'), null);

/** What `HoursFileButtons` needs. */
export const hoursFile: Feature = {
  bind: (container) => container.bind(HoursImportSlot).toConstantValue({ View }),
};
