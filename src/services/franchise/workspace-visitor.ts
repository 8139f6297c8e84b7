import { map, of, startWith, switchMap } from 'rxjs';
import type { User } from '../../domain/account/user';
import { valueOf } from '../../domain/shared/remote';
import type { Session } from '../account/session';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';

/** Who is signed in to the workspace, as the public pages see it. They work without knowing. */
export class WorkspaceVisitor {
  readonly user$: Stream<User | null>;

  constructor(session: Session, scope: Scope) {
    const load = () => session.user().pipe(settled(), map(valueOf), startWith(null));
    this.user$ = scope.stream(
      session.state$.pipe(switchMap(({ status }) => (status === 'signed-in' ? load() : of(null)))),
      null,
    );
  }
}
