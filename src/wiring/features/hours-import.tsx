import { HoursApi } from '../../ports/hours-api';
import { TableReader } from '../../ports/table-reader';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { HoursImport } from '../../services/schedules/hours-import';
import { HoursSaving } from '../../services/schedules/hours-saving';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { Scope } from '../../services/shared/scope';
import { HoursImportDialog } from '../../ui/schedules/hours-import-dialog';
import type { HoursImportProps } from '../../ui/schedules/hours-import-slot';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide } from '../boot/provide';
import { openingHours } from './opening-hours';
import { tableReader } from './table-reader';

const hoursImport: Feature = {
  needs: [openingHours, tableReader],
  bind(container) {
    provide(container, HoursSaving, [OpeningHours, HoursApi, AutopilotLink]);
    provide(container, HoursImport, [TableReader, OpeningHours, HoursSaving, AutopilotLink, Scope]);
  },
};

export default withFeature(hoursImport, (props: HoursImportProps) => (
  <HoursImportDialog {...props} />
));
