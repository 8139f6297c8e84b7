import { forkJoin, map, type Observable } from 'rxjs';
import { provePassword, readLink, turnOff, turnOn } from '../../contract/autopilot/link';
import { listOffPlan } from '../../contract/autopilot/off-plan';
import * as plans from '../../contract/autopilot/plans';
import { listRanges, readStatuses, readTimeZones, resume } from '../../contract/autopilot/players';
import { deleteSaved, listSaved, putSaved } from '../../contract/autopilot/saved';
import { savedKey, type Saved } from '../../domain/board/saved';
import { rankOf } from '../../domain/schedules/plan';
import type { AutopilotApi, PlanDraft } from '../../ports/autopilot-api';
import type { AutopilotHttp } from './autopilot-http';

/** A proxy may refuse a longer address, so past this the call is for all of the user's players. */
const MOST_PLAYERS_NAMED = 200;

export class HttpAutopilotApi implements AutopilotApi {
  constructor(private readonly http: AutopilotHttp) {}

  link() {
    return this.http.call(readLink);
  }

  turnOn(password: string, timeZone: string) {
    return this.http.call(turnOn, { body: { password, timeZone } });
  }

  prove(password: string) {
    return this.http.call(provePassword, { body: { password } });
  }

  turnOff(isNow: boolean) {
    return this.http.call(turnOff, isNow ? { query: { now: 'true' } } : {});
  }

  plans() {
    return forkJoin([this.http.call(plans.listSchedules), this.http.call(plans.listEvents)]).pipe(
      map(([{ schedules }, { events }]) =>
        [...schedules, ...events].map((plan) => ({
          ...plan,
          players: plan.covered ?? plan.players,
        })),
      ),
    );
  }

  save({ reach, ...draft }: PlanDraft): Observable<unknown> {
    const plan = rankOf(draft) === 'players' ? draft : { ...draft, players: [] };
    const [id, isNew] = [plan.id, plan.revision === undefined];
    return plan.kind === 'event'
      ? this.http.call(isNew ? plans.addEvent : plans.replaceEvent, { id, body: plan })
      : this.http.call(isNew ? plans.addSchedule : plans.replaceSchedule, { id, body: plan });
  }

  remove({ kind, id, revision }: plans.SeenPlan) {
    const route = kind === 'event' ? plans.deleteEvent : plans.deleteSchedule;
    return this.http.call(route, { id, query: { revision } });
  }

  statuses(players: string[]) {
    const query = { players: players.length > MOST_PLAYERS_NAMED ? undefined : players.join() };
    return this.http.call(readStatuses, { query }).pipe(map((reply) => reply.players));
  }

  ranges() {
    return this.http.call(listRanges).pipe(map(({ ranges }) => ranges));
  }

  offPlan() {
    return this.http.call(listOffPlan).pipe(map(({ rooms }) => rooms));
  }

  resume(players: string[]) {
    return this.http.call(resume, { body: { players } });
  }

  timeZones() {
    return this.http.call(readTimeZones).pipe(map(({ timeZones }) => timeZones));
  }

  saved() {
    return this.http.call(listSaved).pipe(map(({ items }) => items));
  }

  putSaved(items: Saved[]) {
    return this.http.call(putSaved, { body: { items } });
  }

  removeSaved(item: Saved) {
    return this.http.call(deleteSaved, { query: { key: savedKey(item) } });
  }
}
