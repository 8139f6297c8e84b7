import { BehaviorSubject, defer, map, tap, type Observable } from 'rxjs';
import { closureIn, isFinal, type Closure } from '../../domain/pass-page/closure';
import { withNewestReadings, type PassReading } from '../../domain/pass-page/pass-room';
import { passTokenIn } from '../../domain/pass-page/token';
import { isSamePlayer, type PlayerRef } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import { asFailure, Failure } from '../../domain/shared/failure';
import { whole } from '../../domain/shared/listing';
import type { PassAddress, PassPageApi } from '../../ports/pass-page-api';
import type { PlayersApi } from '../../ports/players-api';
import type { Store } from '../../ports/store';
import type { Stream } from '../shared/stream';

export interface PassState {
  /** The last good one. A closed pass has none. */
  reading: PassReading | null;
  closure: Closure | null;
  /** Why the last read failed. */
  failure: Failure | null;
}

function closureAtStart({ autopilotUrl }: Config, { fragment }: PassAddress): Closure | null {
  if (!autopilotUrl) return 'no-autopilot';
  if (passTokenIn(fragment)) return null;
  return fragment ? 'unknown' : 'missing';
}

/** What Autopilot last said of the pass. To now playing's services, it is where players come from. */
export class OpenPass implements PlayersApi {
  private readonly state: BehaviorSubject<PassState>;
  readonly state$: Stream<PassState>;
  private asked = 0;
  private answered = 0;

  constructor(
    private readonly api: PassPageApi,
    config: Config,
    address: PassAddress,
    private readonly store: Store,
  ) {
    const closure = closureAtStart(config, address);
    this.state$ = this.state = new BehaviorSubject<PassState>({
      reading: null,
      closure,
      failure: null,
    });
  }

  all() {
    return defer(() => {
      const read = ++this.asked;
      const ifNewest = (change: Partial<PassState>) => {
        if (read < this.answered) return;
        this.answered = read;
        this.state.next({ ...this.state.value, ...change });
      };
      return this.whileOpen(() => this.api.read()).pipe(
        tap({
          next: (reading) => {
            const rooms = withNewestReadings(reading.rooms, this.rooms());
            ifNewest({ reading: { ...reading, rooms }, closure: null, failure: null });
          },
          error: (error) => ifNewest({ failure: asFailure(error) }),
        }),
        map(() => whole(this.rooms().map(({ player }) => player))),
      );
    });
  }

  one(ref: PlayerRef | null) {
    return this.all().pipe(map(({ rows }) => rows.find((row) => isSamePlayer(ref, row)) ?? null));
  }

  first = this.one;

  /** Any call can be the one that finds the pass closed. Once that is for good, none is made. */
  whileOpen<T>(call: () => Observable<T>): Observable<T> {
    return defer(() => {
      if (isFinal(this.state.value.closure))
        throw new Failure('refused', { serverMessage: 'This pass no longer works.' });
      return call();
    }).pipe(tap({ error: (error) => this.close(closureIn(asFailure(error))) }));
  }

  private close(closure: Closure | null): void {
    if (!closure) return;
    // A reply that is still on its way must not open it again.
    this.answered = ++this.asked;
    this.state.next({ reading: null, closure, failure: null });
    if (isFinal(closure)) this.store.removeUnder('');
  }

  private rooms() {
    return this.state.value.reading?.rooms ?? [];
  }
}
