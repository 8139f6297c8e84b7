import type { Observable } from 'rxjs';
import type { LinkState } from '../contract/autopilot/link';
import type { OffPlanRoom } from '../contract/autopilot/off-plan';
import type { SeenPlan } from '../contract/autopilot/plans';
import type { PlayerStatus, SharedRange } from '../contract/autopilot/players';
import type { Saved } from '../domain/board/saved';
import type { Plan } from '../domain/schedules/plan';

/** A plan to save. One with a revision replaces the plan of its id, as it was at that revision. */
export type PlanDraft = Plan & {
  revision?: number;
  missing?: string[];
  /** Takes the stores in a clash out of the other plan. */
  move?: boolean;
};

export abstract class AutopilotApi {
  abstract link(): Observable<LinkState>;
  abstract turnOn(password: string, timeZone: string): Observable<LinkState>;
  /** For a link that is on or closing. It never turns one on. */
  abstract prove(password: string): Observable<LinkState>;
  /** With `isNow`, it waits for no room. */
  abstract turnOff(isNow: boolean): Observable<LinkState>;
  /** Each kind is oldest first. A plan for a group or everyone has the players that it covers now. */
  abstract plans(): Observable<SeenPlan[]>;
  abstract save(plan: PlanDraft): Observable<unknown>;
  abstract remove(plan: SeenPlan): Observable<unknown>;
  abstract statuses(players: string[]): Observable<PlayerStatus[]>;
  abstract ranges(): Observable<SharedRange[]>;
  abstract offPlan(): Observable<OffPlanRoom[]>;
  abstract resume(players: string[]): Observable<unknown>;
  /** By `playerKey`, for those that have one. */
  abstract timeZones(): Observable<Partial<Record<string, string>>>;
  abstract saved(): Observable<Saved[]>;
  abstract putSaved(items: Saved[]): Observable<unknown>;
  abstract removeSaved(item: Saved): Observable<unknown>;
}
