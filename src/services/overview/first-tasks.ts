import { forkJoin, map, switchMap, tap, type Observable } from 'rxjs';
import type { FirstTask } from '../../domain/overview/first-tasks';
import type { Player } from '../../domain/players/player';
import { ownerKey, type Store } from '../../ports/store';
import type { Account } from '../account/account';
import type { TaskChecks } from './task-checks';

const CLOSED = 'closed';

/** How far this user has come with what a new account does first. */
export class FirstTasks {
  constructor(
    private readonly checks$: Observable<TaskChecks>,
    private readonly store: Store,
    private readonly account: Account,
  ) {}

  /** Finished or dismissed, after which Autopilot is not asked again. */
  isClosed(): boolean {
    return this.store.read(this.name) === CLOSED;
  }

  /** As at the last visit, so that the page does not jump while Autopilot is asked. */
  lastDone(): unknown[] | null {
    const stored = this.store.read(this.name);
    return Array.isArray(stored) ? stored : null;
  }

  /** Which of these are done now. */
  check(tasks: FirstTask[], players: Player[]): Observable<FirstTask[]> {
    return this.checks$.pipe(
      switchMap((checks) => forkJoin(tasks.map((task) => checks[task](players)))),
      map((answers) => tasks.filter((_, index) => answers[index])),
      tap((done) => this.store.write(this.name, done.length < tasks.length ? done : CLOSED)),
    );
  }

  dismiss(): void {
    this.store.write(this.name, CLOSED);
  }

  private get name(): string {
    return `first-tasks.${ownerKey(this.account.current())}`;
  }
}
