import type { Observable } from 'rxjs';
import type { SettingChange } from '../contract/autopilot/changes';
import type {
  Outage,
  Play,
  Repeat,
  UptimeTable,
  WeeklyReport,
} from '../contract/autopilot/history';
import type { TimelinePage } from '../contract/autopilot/timeline';
import type { CountedHours } from '../domain/history/hours';
import type { RoomDay } from '../domain/history/plays';
import type { TimelineFilter } from '../domain/history/timeline';

/** Days are each store's own. Each call gives only what the user may see. */
export abstract class HistoryApi {
  abstract uptime(hours: CountedHours, group?: string): Observable<UptimeTable>;
  abstract storeUptime(location: string): Observable<UptimeTable>;
  /** Newest first. */
  abstract outages(player: string): Observable<Outage[]>;
  /** With no day, the store's today. */
  abstract roomDay(player: string, day?: string): Observable<RoomDay>;
  /** Those of a few days, newest first. */
  abstract latestPlays(player: string): Observable<Play[]>;
  abstract repeats(player: string, until: string, days: number): Observable<Repeat[]>;
  /** With no week, the last. */
  abstract report(hours: CountedHours, week?: string, group?: string): Observable<WeeklyReport>;
  /** `from` is the `next` of the page before, or empty. */
  abstract timeline(filter: TimelineFilter, from?: string, size?: number): Observable<TimelinePage>;
  abstract noteChanges(changes: SettingChange[]): Observable<unknown>;
}
