import { tap, type Observable } from 'rxjs';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { PlanOwnershipApi } from '../../ports/plan-ownership-api';
import type { Toasts } from '../shared/toasts';
import type { AutopilotLink } from './autopilot-link';

/** Pausing a plan, and taking it over. */
export class PlanOwnership {
  constructor(
    private readonly api: PlanOwnershipApi,
    private readonly link: AutopilotLink,
    private readonly toasts: Toasts,
  ) {}

  pause(plan: SeenPlan, isPaused: boolean, move: boolean): Observable<unknown> {
    const message = `“${plan.name}” is ${isPaused ? 'paused' : 'no longer paused'}`;
    return this.saying(message, this.api.pause(plan, isPaused, move));
  }

  previewTakeover(plan: SeenPlan) {
    return this.api.previewTakeover(plan);
  }

  takeOver(plan: SeenPlan, move: boolean): Observable<unknown> {
    return this.saying(`You now run “${plan.name}”`, this.api.takeOver(plan, move));
  }

  private saying(message: string, write$: Observable<unknown>): Observable<unknown> {
    return write$.pipe(
      this.link.afterRefusal,
      tap(() => this.toasts.show(message, 'success')),
    );
  }
}
