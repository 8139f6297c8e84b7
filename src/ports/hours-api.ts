import type { Observable } from 'rxjs';
import type { HoursChange, HoursTable } from '../contract/autopilot/hours';

export type StoresChange = Omit<HoursChange, 'group' | 'everyone'>;

/** A write gives Autopilot's warnings. */
export abstract class HoursApi {
  abstract table(): Observable<HoursTable>;
  abstract set(change: Partial<HoursChange>): Observable<string[]>;
  /** All of them or none. */
  abstract setEach(stores: StoresChange[]): Observable<string[]>;
}
