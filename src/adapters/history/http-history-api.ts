import { map } from 'rxjs';
import * as v from 'valibot';
import type { LoggedChange, SettingChange } from '../../domain/history/authorship';
import { hoursParam, type Hours } from '../../domain/history/hours';
import type { Repeat, RoomDay } from '../../domain/history/plays';
import type { WeeklyReport } from '../../domain/history/report';
import type { Outage, UptimeTable } from '../../domain/history/uptime';
import { viewersZone } from '../../domain/schedules/wording';
import type { HistoryApi } from '../../ports/history-api';
import type { FormFields } from '../http/form';
import type { AutopilotHttp } from '../schedules/autopilot-http';

export class HttpHistoryApi implements HistoryApi {
  constructor(private readonly http: AutopilotHttp) {}

  uptime(hours: Hours | null) {
    return this.read<UptimeTable>('/uptime', { hours: hoursParam(hours) }, 'calendars');
  }

  outages(player: string) {
    return this.http.page<Outage>('outages', { player }).pipe(map(({ rows }) => rows));
  }

  roomDay(player: string, day = 'today') {
    return this.read<RoomDay>('/plays', { player, day }, 'gaps');
  }

  repeats(player: string, until: string, days: number) {
    return this.read<{ repeats: Repeat[] }>('/repeats', { player, until, days }, 'repeats').pipe(
      map(({ repeats }) => repeats),
    );
  }

  report(hours: Hours | null, week?: string) {
    return this.read<WeeklyReport>('/report', { hours: hoursParam(hours), week }, 'worst');
  }

  changes(page: number, player?: string) {
    return this.http.page<LoggedChange>('changes', { page, player });
  }

  noteChanges(changes: SettingChange[]) {
    return this.http.call('POST', '/changes', v.null(), { changes });
  }

  /** A store with no time zone of its own, nor one from a link, goes by the viewer's. */
  private read<T>(address: string, query: FormFields, field: string) {
    return this.http.read<T>(address, { ...query, timeZone: viewersZone() }, field);
  }
}
