import { defer, forkJoin, map, type Observable } from 'rxjs';
import * as v from 'valibot';
import { asSaved, savedKey, type Saved } from '../../domain/board/saved';
import type {
  LinkState,
  LoggedStep,
  PlayerStatus,
  SeenPlan,
} from '../../domain/schedules/autopilot';
import type { Config } from '../../domain/shared/config';
import { Failure } from '../../domain/shared/failure';
import type { AutopilotApi, PlanDraft } from '../../ports/autopilot-api';
import type { Clock } from '../../ports/clock';
import type { Credentials } from '../../ports/credentials';
import { apiAddress, apiHeaders } from '../http/api-request';
import { exchange, type Answer, type Transport } from '../http/exchange';
import { encodeForm, path } from '../http/form';
import { isRecord, parseReply, type Schema } from '../http/schema';

/** Autopilot is ours and of the same release, so a reply is only told from some other server's. */
const having = <T>(field: string) => v.custom<T>((body) => isRecord(body) && field in body);

function bodyOf({ response: { ok, status }, text }: Answer): unknown {
  const { output: body, success } = v.safeParse(v.pipe(v.string(), v.parseJson()), text || 'null');
  if (ok && success) return body;
  const { message } = Object(success && body);
  // Its own refusals say why. A proxy's page, for a process that is down, does not.
  if (typeof message === 'string' && status !== 500)
    throw new Failure('refused', { status, serverMessage: message, body });
  throw new Failure(ok ? 'bad-reply' : 'server', { status });
}

export class HttpAutopilotApi implements AutopilotApi {
  constructor(
    private readonly config: Config,
    private readonly credentials: Credentials,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  link() {
    return this.call('GET', '/link', having<LinkState>('isProved'));
  }

  turnOn(password: string, timeZone: string) {
    return this.call('PUT', '/link', having<LinkState>('isProved'), { password, timeZone });
  }

  turnOff() {
    return this.call('DELETE', '/link', having<LinkState>('isProved'));
  }

  plans() {
    return forkJoin([
      this.list<SeenPlan>('/schedules', 'schedules'),
      this.list<SeenPlan>('/events', 'events'),
    ]).pipe(map((both) => both.flat()));
  }

  save(plan: PlanDraft) {
    return plan.revision === undefined
      ? this.call('POST', `/${plan.kind}s`, having('id'), plan)
      : this.call('PUT', path`/${plan.kind}s/${plan.id}`, having('id'), plan);
  }

  remove({ kind, id, revision }: SeenPlan) {
    return this.call('DELETE', `${path`/${kind}s/${id}`}?revision=${revision}`, v.null());
  }

  statuses(players: string[]) {
    return this.list<PlayerStatus>(
      `/status?players=${encodeURIComponent(players.join())}`,
      'players',
    );
  }

  resume(players: string[]) {
    return this.call('POST', '/resume', v.null(), { players });
  }

  steps(page: number, player?: string) {
    return this.call(
      'GET',
      `/steps?${encodeForm({ page, player })}`,
      having<{ steps: LoggedStep[]; nextPage: number | null }>('steps'),
    );
  }

  timeZones() {
    return this.call(
      'GET',
      '/time-zones',
      v.object({ timeZones: v.record(v.string(), v.string()) }),
    ).pipe(map(({ timeZones }) => timeZones));
  }

  setTimeZone(players: string[], timeZone: string) {
    return this.call('PUT', '/time-zones', v.null(), { players, timeZone });
  }

  saved() {
    return this.list('/saved', 'items').pipe(
      map((items) => items.flatMap((item) => asSaved(item) ?? [])),
    );
  }

  putSaved(items: Saved[]) {
    return this.call('PUT', '/saved', v.null(), { items });
  }

  removeSaved(item: Saved) {
    return this.call('DELETE', `/saved?${encodeForm({ key: savedKey(item) })}`, v.null());
  }

  private list<T>(address: string, name: string): Observable<T[]> {
    return this.call('GET', address, v.object({ [name]: v.array(v.custom<T>(isRecord)) })).pipe(
      map((reply) => reply[name] ?? []),
    );
  }

  private call<T>(
    method: string,
    address: string,
    schema: Schema<T>,
    body?: object,
  ): Observable<T> {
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
