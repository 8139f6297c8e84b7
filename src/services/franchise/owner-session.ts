import { BehaviorSubject, EMPTY, forkJoin, map, Subject, switchMap, type Observable } from 'rxjs';
import type { OwnedStore } from '../../domain/franchise/payment-update';
import { isUsersInput } from '../../domain/shared/failure';
import type { Listing } from '../../domain/shared/listing';
import { LOADING, type Remote } from '../../domain/shared/remote';
import type { AccountApi } from '../../ports/account-api';
import type { Credentials } from '../../ports/credentials';
import type { FranchiseApi } from '../../ports/franchise-api';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Visitors } from './visitors';

export interface OwnerState {
  /** `refused`: the token is good, and the server still will not give its user. */
  status: 'signed-in' | 'signed-out' | 'expired' | 'refused';
  /** Outlasts an expiry, so that the same owner can carry on with what they had typed. */
  email: string | null;
  stores: Remote<Listing<OwnedStore>>;
}

/** The store owner who is signed in to update a payment method, and their stores. */
export class OwnerSession {
  private readonly state = new BehaviorSubject<OwnerState>({
    status: 'signed-out',
    email: null,
    stores: LOADING,
  });
  readonly state$: Stream<OwnerState> = this.state;
  private readonly tokenChanges = new Subject<void>();

  constructor(
    private readonly api: FranchiseApi,
    account: AccountApi,
    private readonly credentials: Credentials,
    private readonly visitors: Visitors,
    scope: Scope,
  ) {
    const load = () =>
      forkJoin({ user: account.user().pipe(settled()), stores: api.stores().pipe(settled()) });
    const results$ = this.tokenChanges.pipe(
      switchMap(() => (credentials.accessToken() ? load() : EMPTY)),
    );
    scope.run(results$, ({ user, stores }) => {
      if (user.status === 'ready') this.change({ email: user.value.email, stores });
      else if (user.failure.kind === 'unauthenticated') this.end('expired');
      else if (isUsersInput(user.failure)) this.end('refused');
      // A bad connection is no reason to ask for the sign-in again.
      else this.change({ stores: user });
    });
    scope.run(
      credentials.refused$,
      () => this.state.value.status === 'signed-in' && this.end('expired'),
    );
    scope.run(credentials.changedElsewhere$, () => this.reload());
    scope.run(visitors.left$, () => visitors.hasOwner() || this.reload());
    this.reload();
  }

  signIn(email: string, storeNumber: string): Observable<void> {
    return this.api.signIn(email.trim(), storeNumber.trim()).pipe(
      map((tokens) => {
        this.credentials.save(tokens);
        this.reload();
      }),
    );
  }

  signOut(): void {
    this.visitors.logOutOwner();
  }

  reload(): void {
    if (this.credentials.accessToken()) this.change({ status: 'signed-in', stores: LOADING });
    else this.change({ status: 'signed-out', email: null, stores: LOADING });
    this.tokenChanges.next();
  }

  private end(status: 'expired' | 'refused'): void {
    this.credentials.clear();
    this.change({ status, stores: LOADING });
    this.tokenChanges.next();
  }

  private change(changes: Partial<OwnerState>): void {
    this.state.next({ ...this.state.value, ...changes });
  }
}
