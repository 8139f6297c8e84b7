import { of, switchMap, type Observable } from 'rxjs';
import type { AccountApi, NewPassword } from '../../ports/account-api';
import type { Session } from './session';

/** Addresses are trimmed; passwords never are. */
export class PasswordReset {
  constructor(
    private readonly api: AccountApi,
    private readonly session: Session,
  ) {}

  sendLink(email: string): Observable<void> {
    return this.api.sendResetLink(email.trim());
  }

  complete(token: string, change: NewPassword): Observable<void> {
    return this.api.resetPassword(token, { ...change, email: change.email.trim() }).pipe(
      // The link may be somebody else's, who expects the login next.
      switchMap(() =>
        this.session.state$.value.status === 'signed-in' ? this.session.signOut() : of(undefined),
      ),
    );
  }
}
