import type { Observable } from 'rxjs';
import type { LoggedChange, SettingChange } from '../contract/autopilot/changes';
import type { Outage, Repeat, UptimeTable, WeeklyReport } from '../contract/autopilot/history';
import type { CountedHours } from '../domain/history/hours';
import type { RoomDay } from '../domain/history/plays';
import type { LogPage } from '../domain/schedules/autopilot';

/** Days are each store's own. Each call gives only what the user may see. */
export abstract class HistoryApi {
  abstract uptime(hours: CountedHours, group?: string): Observable<UptimeTable>;
  /** Newest first. */
  abstract outages(player: string): Observable<Outage[]>;
  /** With no day, the store's today. */
  abstract roomDay(player: string, day?: string): Observable<RoomDay>;
  abstract repeats(player: string, until: string, days: number): Observable<Repeat[]>;
  /** With no week, the last. */
  abstract report(hours: CountedHours, week?: string, group?: string): Observable<WeeklyReport>;
  abstract changes(page: number, player?: string): Observable<LogPage<LoggedChange>>;
  abstract noteChanges(changes: SettingChange[]): Observable<unknown>;
}
