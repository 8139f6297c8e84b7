import { PlanPage } from '../../ui/schedules/plan-page';
import { SchedulesPage } from '../../ui/schedules/schedules-page';
import type { FeatureWithPages } from '../boot/feature';
import { autopilot } from './autopilot';
import board from './board';
import { openingHours } from './opening-hours';
import { sharedGroups } from './shared-groups';

export default {
  needs: [board, autopilot, openingHours, sharedGroups],
  pages: { schedules: <SchedulesPage />, plan: <PlanPage /> },
} satisfies FeatureWithPages<'schedules'>;
