import type { Observable } from 'rxjs';
import type { User } from '../domain/account/user';
import type { Tokens } from './credentials';

export interface NewPassword {
  email: string;
  password: string;
  confirmation: string;
}

export interface ForcedReset extends NewPassword {
  firstName: string;
  lastName: string;
}

export abstract class AccountApi {
  /** Null when the server says that the user is already signed in, and sends no token. */
  abstract signIn(email: string, password: string): Observable<Tokens | null>;
  abstract signOut(): Observable<void>;
  abstract user(): Observable<User>;
  abstract sendResetLink(email: string): Observable<void>;
  abstract resetPassword(token: string, change: NewPassword): Observable<void>;
  abstract completeForcedReset(userId: string, change: ForcedReset): Observable<void>;
}
