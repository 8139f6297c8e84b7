import { map } from 'rxjs';
import { logChanges, type SettingChange } from '../../contract/autopilot/changes';
import {
  listOutages,
  listPlays,
  listRepeats,
  readReport,
  readUptime,
} from '../../contract/autopilot/history';
import { readTimeline } from '../../contract/autopilot/timeline';
import { hoursParam, type CountedHours } from '../../domain/history/hours';
import type { TimelineFilter } from '../../domain/history/timeline';
import { viewersZone } from '../../domain/schedules/wording';
import type { HistoryApi } from '../../ports/history-api';
import type { AutopilotHttp } from '../schedules/autopilot-http';

/** A store with no time zone of its own, nor one from a link, goes by the viewer's. */
const zoned = <Query>(query: Query) => ({ query: { ...query, timeZone: viewersZone() } });

export class HttpHistoryApi implements HistoryApi {
  constructor(private readonly http: AutopilotHttp) {}

  uptime(hours: CountedHours, group?: string) {
    return this.http.call(readUptime, zoned({ hours: hoursParam(hours), group }));
  }

  storeUptime(location: string) {
    return this.http.call(readUptime, zoned({ location }));
  }

  outages(player: string) {
    return this.http.call(listOutages, { query: { player } }).pipe(map(({ outages }) => outages));
  }

  roomDay(player: string, day = 'today') {
    return this.http
      .call(listPlays, zoned({ player, day }))
      .pipe(map((reply) => ({ day, gaps: [], ...reply })));
  }

  latestPlays(player: string) {
    return this.http.call(listPlays, zoned({ player })).pipe(map(({ plays }) => plays));
  }

  repeats(player: string, until: string, days: number) {
    return this.http
      .call(listRepeats, zoned({ player, until, days }))
      .pipe(map(({ repeats }) => repeats));
  }

  report(hours: CountedHours, week?: string, group?: string) {
    return this.http.call(readReport, zoned({ hours: hoursParam(hours), week, group }));
  }

  timeline(filter: TimelineFilter, from?: string, size?: number) {
    return this.http.call(readTimeline, zoned({ ...filter, from: from || undefined, size }));
  }

  noteChanges(changes: SettingChange[]) {
    return this.http.call(logChanges, { body: { changes } });
  }
}
