import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { HttpPlanOwnershipApi } from '../../adapters/schedules/http-plan-ownership-api';
import { PlanOwnershipApi } from '../../ports/plan-ownership-api';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { PlanOwnership } from '../../services/schedules/plan-ownership';
import { Toasts } from '../../services/shared/toasts';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { PlanPage } from '../../ui/schedules/plan-page';
import { SchedulesPage } from '../../ui/schedules/schedules-page';
import { TimelineSlot } from '../../ui/schedules/slots';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import { autopilot } from './autopilot';
import board from './board';
import { hoursFile } from './hours-file';
import { openingHours } from './opening-hours';
import { sharedGroups } from './shared-groups';

const Timeline = lazyView(async () => ({ default: (await import('./history-views')).Timeline }));

export default {
  needs: [board, autopilot, openingHours, hoursFile, sharedGroups],
  bind(container) {
    container.bind(TimelineSlot).toConstantValue({ View: Timeline });
    provideAs(container, PlanOwnershipApi, HttpPlanOwnershipApi, [AutopilotHttp]);
    provide(container, PlanOwnership, [PlanOwnershipApi, AutopilotLink, Toasts]);
  },
  pages: { schedules: <SchedulesPage />, plan: <PlanPage /> },
} satisfies FeatureWithPages<'schedules'>;
