import {
  defer,
  filter,
  map,
  merge,
  of,
  skip,
  startWith,
  Subject,
  switchMap,
  type Observable,
} from 'rxjs';
import type { User } from '../../domain/account/user';
import { valueOf } from '../../domain/shared/remote';
import type { AccountApi } from '../../ports/account-api';
import type { Credentials } from '../../ports/credentials';
import type { TabStore } from '../../ports/store';
import type { Session } from '../account/session';
import type { Drafts } from '../shared/drafts';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';

/** What an owner has sent from this tab, for their next form. */
export const SENT_PREFIX = 'franchise.sent.';

/** Who is signed in on this browser, as the public pages see it. They work without knowing. */
export class Visitors {
  /** The workspace's. */
  readonly user$: Stream<User | null>;
  private readonly ownerLeft = new Subject<void>();
  /** Somebody has signed out, here or in another tab, so the next person may be a stranger. */
  readonly left$: Observable<unknown>;
  private departures = 0;

  constructor(
    private readonly session: Session,
    private readonly ownerAccount: AccountApi,
    private readonly ownerCredentials: Credentials,
    tab: TabStore,
    drafts: Drafts,
    scope: Scope,
  ) {
    const load = () => session.user().pipe(settled(), map(valueOf), startWith(null));
    this.user$ = scope.stream(
      session.state$.pipe(switchMap(({ status }) => (status === 'signed-in' ? load() : of(null)))),
      null,
    );
    this.left$ = merge(
      this.ownerLeft,
      ownerCredentials.changedElsewhere$.pipe(filter(() => !this.hasOwner())),
      session.state$.pipe(
        skip(1),
        filter(({ status }) => status === 'signed-out'),
      ),
    );
    scope.run(this.left$, () => {
      this.departures++;
      tab.removeUnder(SENT_PREFIX);
      drafts.forgetPrefilled();
    });
  }

  /** The returned function tells whether whoever is here now has stayed since. */
  stillHere(): () => boolean {
    // The token too, because another tab's logout is heard of late.
    const presence = () => `${this.departures} ${this.ownerCredentials.accessToken()}`;
    const before = presence();
    return () => presence() === before;
  }

  hasOwner(): boolean {
    return Boolean(this.ownerCredentials.accessToken());
  }

  /** The owner who is logged in to Update Payment, with no address until that is known. */
  owner(): Observable<{ email?: string } | null> {
    const load = () =>
      this.ownerAccount.user().pipe(
        settled(),
        map((user) => valueOf(user) ?? (this.hasOwner() ? {} : null)),
        startWith({}),
      );
    return merge(of(null), this.ownerLeft, this.ownerCredentials.changedElsewhere$).pipe(
      switchMap(() => (this.hasOwner() ? load() : of(null))),
    );
  }

  logOutOwner(): void {
    this.ownerCredentials.clear();
    this.ownerLeft.next();
  }

  /** Out of both portals. */
  signOut(): Observable<unknown> {
    return defer(() => {
      this.logOutOwner();
      return this.session.state$.value.status === 'signed-in' ? this.session.signOut() : of(null);
    });
  }
}
