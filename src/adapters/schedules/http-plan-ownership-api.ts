import { pausePlan, previewTakeover, takeOver } from '../../contract/autopilot/plan-ownership';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { PlanOwnershipApi } from '../../ports/plan-ownership-api';
import type { AutopilotHttp } from './autopilot-http';

export class HttpPlanOwnershipApi implements PlanOwnershipApi {
  constructor(private readonly http: AutopilotHttp) {}

  pause({ id, revision }: SeenPlan, isPaused: boolean, move: boolean) {
    return this.http.call(pausePlan, { id, body: { isPaused, revision, move } });
  }

  previewTakeover({ id }: SeenPlan) {
    return this.http.call(previewTakeover, { id });
  }

  takeOver({ id, revision }: SeenPlan, move: boolean) {
    return this.http.call(takeOver, { id, body: { revision, move } });
  }
}
