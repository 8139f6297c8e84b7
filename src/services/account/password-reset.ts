import type { Observable } from 'rxjs';
import type { AccountApi, NewPassword } from '../../ports/account-api';

/** Addresses are trimmed; passwords never are. */
export class PasswordReset {
  constructor(private readonly api: AccountApi) {}

  sendLink(email: string): Observable<void> {
    return this.api.sendResetLink(email.trim());
  }

  complete(token: string, change: NewPassword): Observable<void> {
    return this.api.resetPassword(token, { ...change, email: change.email.trim() });
  }
}
