import { BehaviorSubject, finalize, share, tap, type Observable } from 'rxjs';
import type { OffPlanRoom } from '../../contract/autopilot/off-plan';
import { valueOf } from '../../domain/shared/remote';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { Poller } from '../shared/poller';
import type { Stream } from '../shared/stream';

const POLL_MS = 30_000;

/** The user's rooms that are not as their plans want them. */
export class OffPlanRooms {
  private readonly rooms = new BehaviorSubject<OffPlanRoom[]>([]);
  /** Empty while Autopilot is not or cannot be asked, since an old line would mislead. */
  readonly rooms$: Stream<OffPlanRoom[]> = this.rooms;
  /** They are read while this has a subscriber. */
  readonly watched$: Observable<unknown>;

  constructor(api: AutopilotApi, poller: Poller) {
    this.watched$ = poller.poll({ fetch: () => api.offPlan(), waitMs: () => POLL_MS }).pipe(
      tap((result) => this.rooms.next(valueOf(result) ?? [])),
      finalize(() => this.rooms.next([])),
      share(),
    );
  }
}
