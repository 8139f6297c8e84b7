import {
  BehaviorSubject,
  catchError,
  defaultIfEmpty,
  finalize,
  of,
  share,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import type { LimitsByPlayer } from '../../domain/playback/volume-limit';
import { valueOf } from '../../domain/shared/remote';
import type { Clock } from '../../ports/clock';
import type { VolumeLimits } from '../../ports/volume-limits';
import type { Poller } from '../shared/poller';
import type { Stream } from '../shared/stream';

const POLL_MS = 60_000;
/** A change waits no longer than this for a source that does not answer. */
const PATIENCE_MS = 8000;
const NONE: LimitsByPlayer = new Map();

/** The volume ranges of all the user's players. */
export class FleetLimits {
  private readonly known = new BehaviorSubject(NONE);
  /** Empty while they are not or cannot be read, so that nothing is held to an old range. */
  readonly known$: Stream<LimitsByPlayer> = this.known;
  /** They are read while this has a subscriber. */
  readonly watched$: Observable<unknown>;

  constructor(
    private readonly source: VolumeLimits,
    poller: Poller,
    private readonly clock: Clock,
  ) {
    this.watched$ = poller.poll({ fetch: () => source.read(), waitMs: () => POLL_MS }).pipe(
      tap((result) => this.take(valueOf(result) ?? NONE)),
      finalize(() => this.take(NONE)),
      share(),
    );
  }

  /** For a change that is about to be sent. If they cannot be read, those that its preview showed. */
  fresh(): Observable<LimitsByPlayer> {
    const shown = this.known.value;
    return this.source.read().pipe(
      takeUntil(this.clock.after(PATIENCE_MS)),
      defaultIfEmpty(shown),
      catchError(() => of(shown)),
    );
  }

  /** The same ranges again must not make the board filter and draw its rows again. */
  private take(limits: LimitsByPlayer): void {
    const old = this.known.value;
    const isSame =
      old.size === limits.size &&
      [...limits].every(([player, { min, max, reason }]) => {
        const was = old.get(player);
        return was?.min === min && was.max === max && was.reason === reason;
      });
    if (!isSame) this.known.next(limits);
  }
}
