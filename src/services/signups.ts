import { BehaviorSubject, merge } from 'rxjs';
import { signingUpLocationIds } from '../domain/user';
import type { Account } from './account';
import type { Fleet } from './fleet';
import type { Scope } from './scope';
import type { Stream } from './stream';

/** The locations whose demo sign-up is unfinished, as the user or any player tells it. */
export class Signups {
  private readonly unfinished = new BehaviorSubject<string[]>([]);
  readonly unfinished$: Stream<string[]> = this.unfinished;
  /** Known before the server has been read again, and even if that fails. */
  private readonly finished = new BehaviorSubject<string[]>([]);
  private mayRedirect = true;

  constructor(account: Account, fleet: Fleet, scope: Scope) {
    scope.run(merge(account.user$, fleet.state$, this.finished), () => {
      const ids = signingUpLocationIds(account.current(), fleet.state$.value.players ?? []);
      this.unfinished.next(ids.filter((id) => !this.finished.value.includes(id)));
    });
  }

  /** The location to which Home leads. It does so once per visit, so it never traps. */
  redirect(): string | null {
    return (this.mayRedirect && this.unfinished.value[0]) || null;
  }

  endRedirect(): void {
    this.mayRedirect = false;
  }

  finish(locationId: string): void {
    this.endRedirect();
    this.finished.next([...this.finished.value, locationId]);
  }
}
