import { BehaviorSubject, map, switchMap, takeWhile, tap, type Observable } from 'rxjs';
import type { User } from '../../domain/account/user';
import { isUsersInput } from '../../domain/shared/failure';
import { LOADING, valueOf, type Remote } from '../../domain/shared/remote';
import type { AccountApi, ForcedReset } from '../../ports/account-api';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Session } from './session';

const RETRY_MS = 20_000;

/** The signed-in user. */
export class Account {
  private readonly user = new BehaviorSubject<Remote<User>>(LOADING);
  readonly user$: Stream<Remote<User>> = this.user;

  constructor(
    private readonly api: AccountApi,
    session: Session,
    poller: Poller,
    private readonly scope: Scope,
  ) {
    const untilLoaded$ = poller
      .poll({ fetch: () => api.user(), waitMs: () => RETRY_MS })
      .pipe(takeWhile((result) => result.status === 'failed', true));
    scope.run(untilLoaded$, (result) => {
      // Only a refusal ends the session: a bad connection is no reason to ask for a password.
      if (result.status === 'failed' && isUsersInput(result.failure)) session.expire();
      else this.user.next(result);
    });
  }

  current(): User | null {
    return valueOf(this.user.value);
  }

  /** Reads the user again, and keeps the known one if that fails. */
  refresh(): void {
    this.scope.run(this.fresh().pipe(settled()));
  }

  fresh(): Observable<User> {
    return this.api.user().pipe(tap((value) => this.user.next({ status: 'ready', value })));
  }

  completeForcedReset(user: User, change: Omit<ForcedReset, 'email'>): Observable<void> {
    const names = { firstName: change.firstName.trim(), lastName: change.lastName.trim() };
    return this.api.completeForcedReset(user.id, { ...change, ...names, email: user.email }).pipe(
      switchMap(() => this.api.user().pipe(settled())),
      map((result) => {
        // The password has changed, so a failed read must not send the user back to the form.
        const value = valueOf(result) ?? { ...user, ...names, mustResetPassword: false };
        this.user.next({ status: 'ready', value });
      }),
    );
  }
}
