import { BehaviorSubject, map, of, startWith, switchMap } from 'rxjs';
import { valueOf } from '../../domain/remote';
import type { User } from '../../domain/user';
import type { AccountApi } from '../../ports/account-api';
import type { Scope } from '../scope';
import type { Session } from '../session';
import { settled, type Stream } from '../stream';

/** Who is signed in to the workspace, as the public pages see it. They work without knowing. */
export class WorkspaceVisitor {
  private readonly user = new BehaviorSubject<User | null>(null);
  readonly user$: Stream<User | null> = this.user;

  constructor(api: AccountApi, session: Session, scope: Scope) {
    const load = () => api.user().pipe(settled(), map(valueOf), startWith(null));
    scope.run(
      session.state$.pipe(switchMap(({ status }) => (status === 'signed-in' ? load() : of(null)))),
      (user) => this.user.next(user),
    );
  }
}
