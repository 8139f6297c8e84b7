import type { Observable } from 'rxjs';
import type { Takeover } from '../contract/autopilot/plan-ownership';
import type { SeenPlan } from '../contract/autopilot/plans';

/** With `move`, the stores in a clash are taken out of the other plan. */
export abstract class PlanOwnershipApi {
  abstract pause(plan: SeenPlan, isPaused: boolean, move: boolean): Observable<unknown>;
  abstract previewTakeover(plan: SeenPlan): Observable<Takeover>;
  abstract takeOver(plan: SeenPlan, move: boolean): Observable<unknown>;
}
