import { defer, map, type Observable } from 'rxjs';
import * as v from 'valibot';
import type { LogPage } from '../../domain/schedules/autopilot';
import type { Config } from '../../domain/shared/config';
import { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Credentials } from '../../ports/credentials';
import { apiAddress, apiHeaders } from '../http/api-request';
import { exchange, type Answer, type Transport } from '../http/exchange';
import { encodeForm, type FormFields } from '../http/form';
import { isRecord, parseReply, type Schema } from '../http/schema';

/** Autopilot is ours and of the same release, so a reply is only told from some other server's. */
export const having = <T>(field: string) => v.custom<T>((body) => isRecord(body) && field in body);

function bodyOf({ response: { ok, status }, text }: Answer): unknown {
  const { output: body, success } = v.safeParse(v.pipe(v.string(), v.parseJson()), text || 'null');
  if (ok && success) return body;
  const { message } = Object(success && body);
  // Its own refusals say why. A proxy's page, for a process that is down, does not.
  if (typeof message === 'string' && status !== 500)
    throw new Failure('refused', { status, serverMessage: message, body });
  throw new Failure(ok ? 'bad-reply' : 'server', { status });
}

/** Calls to Autopilot, with the user's token. */
export class AutopilotHttp {
  constructor(
    private readonly config: Config,
    private readonly credentials: Credentials,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  list<T>(address: string, name: string): Observable<T[]> {
    return this.call('GET', address, v.object({ [name]: v.array(v.custom<T>(isRecord)) })).pipe(
      map((reply) => reply[name] ?? []),
    );
  }

  /** One page of the log of this name. */
  page<Row>(name: string, query: FormFields): Observable<LogPage<Row>> {
    return this.read<Record<string, unknown>>(`/${name}`, query, name).pipe(
      map((reply) => ({ rows: reply[name] as Row[], nextPage: reply.nextPage as number | null })),
    );
  }

  /** `field` is one that the reply must have. */
  read<T>(address: string, query: FormFields, field: string): Observable<T> {
    return this.call('GET', `${address}?${encodeForm(query)}`, having<T>(field));
  }

  call<T>(method: string, address: string, schema: Schema<T>, body?: object): Observable<T> {
    return defer(() =>
      exchange(this.transport, this.clock, {
        url: apiAddress(this.config.autopilotUrl ?? '', address),
        // It may have to ask the API twice before it can answer.
        limitMs: 3 * this.config.requestTimeoutSeconds * 1000,
        method,
        headers: {
          ...apiHeaders(this.credentials.accessToken()),
          ...(body && { 'Content-Type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
      }),
    ).pipe(map((answer) => parseReply(schema, bodyOf(answer))));
  }
}
