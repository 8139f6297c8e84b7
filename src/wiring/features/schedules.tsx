import { PlanPage } from '../../ui/schedules/plan-page';
import { SchedulesPage } from '../../ui/schedules/schedules-page';
import type { FeatureWithPages } from '../boot/feature';
import { autopilot } from './autopilot';
import board from './board';

export default {
  needs: [board, autopilot],
  pages: { schedules: <SchedulesPage />, plan: <PlanPage /> },
} satisfies FeatureWithPages<'schedules'>;
