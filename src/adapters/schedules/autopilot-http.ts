import { defer, map, of, switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';
import { problem } from '../../contract/autopilot/problem';
import type { Input, Output, Route } from '../../contract/autopilot/route';
import type { Config } from '../../domain/shared/config';
import { Failure } from '../../domain/shared/failure';
import type { AccountApi } from '../../ports/account-api';
import type { Clock } from '../../ports/clock';
import type { Credentials } from '../../ports/credentials';
import { apiAddress, apiHeaders } from '../http/api-request';
import { exchange, type Answer, type Transport } from '../http/exchange';
import { encodeForm } from '../http/form';
import { parseReply } from '../http/schema';

interface Request<R> {
  id?: string;
  query?: { [Name in keyof Input<R, 'query'>]: string | number | undefined };
  body?: Input<R, 'body'>;
}

function bodyOf({ response: { ok, status }, text }: Answer): unknown {
  const { output: body, success } = v.safeParse(v.pipe(v.string(), v.parseJson()), text || 'null');
  if (ok && success) return body;
  // Its own refusals say why. A proxy's page, for a process that is down, does not.
  if (v.is(problem, body) && status !== 500)
    throw new Failure('refused', { status, serverMessage: body.message, body });
  throw new Failure(ok ? 'bad-reply' : 'server', { status });
}

/** Calls to Autopilot's routes, with the user's token. */
export class AutopilotHttp {
  constructor(
    private readonly config: Config,
    private readonly credentials: Credentials,
    private readonly account: AccountApi,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  call<R extends Route>(
    { method, path, reply }: R,
    { id = '', query, body }: Request<R> = {},
  ): Observable<Output<R, 'reply'>> {
    const search = query ? `?${encodeForm(query)}` : '';
    const schema = typeof reply === 'object' ? reply : v.null();
    return defer(() =>
      exchange(this.transport, this.clock, {
        url: apiAddress(
          this.config.autopilotUrl ?? '',
          path.replace(':id', encodeURIComponent(id)) + search,
        ),
        // It may have to ask the API twice before it can answer.
        limitMs: 3 * this.config.requestTimeoutSeconds * 1000,
        method,
        headers: {
          ...apiHeaders(this.credentials.accessToken()),
          ...(body ? { 'Content-Type': 'application/json' } : {}),
        },
        body: body ? JSON.stringify(body) : undefined,
      }),
    ).pipe(
      switchMap((answer) => (answer.response.status === 401 ? this.turnedAway() : of(answer))),
      map((answer) => parseReply(schema, bodyOf(answer)) as Output<R, 'reply'>),
    );
  }

  /** Only the API can say that a sign-in is over. Its refusal ends the session, as on any page. */
  private turnedAway(): Observable<never> {
    return this.account.user().pipe(
      map(() => {
        const serverMessage = 'Autopilot could not check your sign-in.';
        throw new Failure('refused', { status: 401, serverMessage });
      }),
    );
  }
}
