import { forkJoin, map } from 'rxjs';
import * as v from 'valibot';
import { asSaved, savedKey, type Saved } from '../../domain/board/saved';
import type {
  LinkState,
  LoggedStep,
  PlayerStatus,
  SeenPlan,
} from '../../domain/schedules/autopilot';
import type { AutopilotApi, PlanDraft } from '../../ports/autopilot-api';
import { encodeForm, path } from '../http/form';
import { having, type AutopilotHttp } from './autopilot-http';

export class HttpAutopilotApi implements AutopilotApi {
  constructor(private readonly http: AutopilotHttp) {}

  link() {
    return this.http.call('GET', '/link', having<LinkState>('isProved'));
  }

  turnOn(password: string, timeZone: string) {
    return this.http.call('PUT', '/link', having<LinkState>('isProved'), { password, timeZone });
  }

  turnOff() {
    return this.http.call('DELETE', '/link', having<LinkState>('isProved'));
  }

  plans() {
    return forkJoin([
      this.http.list<SeenPlan>('/schedules', 'schedules'),
      this.http.list<SeenPlan>('/events', 'events'),
    ]).pipe(map((both) => both.flat()));
  }

  save(plan: PlanDraft) {
    return plan.revision === undefined
      ? this.http.call('POST', `/${plan.kind}s`, having('id'), plan)
      : this.http.call('PUT', path`/${plan.kind}s/${plan.id}`, having('id'), plan);
  }

  remove({ kind, id, revision }: SeenPlan) {
    return this.http.call('DELETE', `${path`/${kind}s/${id}`}?revision=${revision}`, v.null());
  }

  statuses(players: string[]) {
    return this.http.list<PlayerStatus>(
      `/status?players=${encodeURIComponent(players.join())}`,
      'players',
    );
  }

  resume(players: string[]) {
    return this.http.call('POST', '/resume', v.null(), { players });
  }

  steps(page: number, player?: string) {
    return this.http.page<LoggedStep>('steps', { page, player });
  }

  timeZones() {
    return this.http
      .call('GET', '/time-zones', v.object({ timeZones: v.record(v.string(), v.string()) }))
      .pipe(map(({ timeZones }) => timeZones));
  }

  setTimeZone(players: string[], timeZone: string) {
    return this.http.call('PUT', '/time-zones', v.null(), { players, timeZone });
  }

  saved() {
    return this.http
      .list('/saved', 'items')
      .pipe(map((items) => items.flatMap((item) => asSaved(item) ?? [])));
  }

  putSaved(items: Saved[]) {
    return this.http.call('PUT', '/saved', v.null(), { items });
  }

  removeSaved(item: Saved) {
    return this.http.call('DELETE', `/saved?${encodeForm({ key: savedKey(item) })}`, v.null());
  }
}
