import { map } from 'rxjs';
import * as v from 'valibot';
import { Failure } from '../../domain/shared/failure';
import type { AccountApi, ForcedReset, NewPassword } from '../../ports/account-api';
import type { Clock } from '../../ports/clock';
import { fieldErrorsOf, isBareFieldErrors } from '../http/envelope';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { isRecord, parseReply } from '../http/schema';
import { tokensIn, tokensReply, userReply } from './account-replies';

const PASSWORD_FORM_FIELD = /^(password|email|token|first_name|last_name)/;

const isAlreadySignedIn = (body: unknown) =>
  isRecord(body) && body.message === 'User is already logged in' && !v.is(tokensReply, body);

const passwordFields = ({ email, password, confirmation }: NewPassword) => ({
  email,
  password,
  password_confirmation: confirmation,
});

/** A controller that returns its validator's errors as they are answers 200. */
function refuseFieldErrors(body: unknown): void {
  if (isBareFieldErrors(body) && PASSWORD_FORM_FIELD.test(Object.keys(body)[0] ?? '')) {
    throw new Failure('refused', { fieldErrors: fieldErrorsOf(body) });
  }
}

export class HttpAccountApi implements AccountApi {
  constructor(
    private readonly http: HttpClient,
    private readonly clock: Clock,
  ) {}

  signIn(email: string, password: string) {
    return this.http
      .submit('POST', '/login', { email, password })
      .pipe(map((body) => (isAlreadySignedIn(body) ? null : tokensIn(body, this.clock.now()))));
  }

  signOut() {
    return this.http.write('POST', '/logout');
  }

  user() {
    return this.http.get('/user', v.unknown()).pipe(
      map((body) => {
        // A user that we cannot read is a bad reply; no user at all is the server saying no.
        if (!/"(id|email)":/.test(JSON.stringify(body))) throw new Failure('unauthenticated');
        return parseReply(userReply, body);
      }),
    );
  }

  sendResetLink(email: string) {
    return this.http.write('POST', '/password/email', { email });
  }

  resetPassword(token: string, change: NewPassword) {
    return this.http
      .submit('POST', '/password/reset', { ...passwordFields(change), token })
      .pipe(map(refuseFieldErrors));
  }

  completeForcedReset(userId: string, change: ForcedReset) {
    const names = { first_name: change.firstName, last_name: change.lastName };
    return this.http
      .submit('PUT', path`/user/${userId}`, { ...names, ...passwordFields(change) })
      .pipe(map(refuseFieldErrors));
  }
}
