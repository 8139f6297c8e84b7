import type { Observable } from 'rxjs';
import type { Saved } from '../domain/board/saved';
import type {
  LinkState,
  LoggedStep,
  LogPage,
  PlayerStatus,
  SeenPlan,
} from '../domain/schedules/autopilot';
import type { Plan } from '../domain/schedules/plan';

/** A plan to save. One with a revision replaces the plan of its id, as it was at that revision. */
export type PlanDraft = Plan & { revision?: number };

export abstract class AutopilotApi {
  abstract link(): Observable<LinkState>;
  abstract turnOn(password: string, timeZone: string): Observable<LinkState>;
  abstract turnOff(): Observable<LinkState>;
  abstract plans(): Observable<SeenPlan[]>;
  abstract save(plan: PlanDraft): Observable<unknown>;
  abstract remove(plan: SeenPlan): Observable<unknown>;
  abstract statuses(players: string[]): Observable<PlayerStatus[]>;
  abstract resume(players: string[]): Observable<unknown>;
  abstract steps(page: number, player?: string): Observable<LogPage<LoggedStep>>;
  /** By `playerKey`, for those that have one. */
  abstract timeZones(): Observable<Partial<Record<string, string>>>;
  abstract setTimeZone(players: string[], timeZone: string): Observable<unknown>;
  abstract saved(): Observable<Saved[]>;
  abstract putSaved(items: Saved[]): Observable<unknown>;
  abstract removeSaved(item: Saved): Observable<unknown>;
}
