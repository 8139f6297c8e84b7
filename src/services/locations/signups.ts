import { BehaviorSubject, combineLatest, map } from 'rxjs';
import { unfinishedSignups } from '../../domain/locations/location';
import { valueOf } from '../../domain/shared/remote';
import type { Account } from '../account/account';
import type { Fleet } from '../players/fleet';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

/** The locations whose demo sign-up is unfinished. */
export class Signups {
  /** Each one's status, by its id. */
  readonly unfinished$: Stream<ReadonlyMap<string, number>>;
  /** Known before the server has been read again, and even if that fails. */
  private readonly finished = new BehaviorSubject<string[]>([]);
  private mayRedirect = true;

  constructor(account: Account, fleet: Fleet, scope: Scope) {
    const unfinished$ = combineLatest([account.user$, fleet.state$, this.finished]).pipe(
      map(([user, { players }, finished]) => {
        const told = [...unfinishedSignups(valueOf(user), players ?? [])];
        return new Map(told.filter(([id]) => !finished.includes(id)));
      }),
    );
    this.unfinished$ = scope.stream(unfinished$, new Map());
  }

  /** The location to which Home leads. It does so once per visit, so it never traps. */
  redirect(): string | null {
    const [first = null] = this.unfinished$.value.keys();
    return this.mayRedirect ? first : null;
  }

  endRedirect(): void {
    this.mayRedirect = false;
  }

  finish(locationId: string): void {
    this.endRedirect();
    this.finished.next([...this.finished.value, locationId]);
  }
}
