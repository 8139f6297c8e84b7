import type { Observable } from 'rxjs';
import type { LoggedChange } from '../contract/autopilot/changes';
import type { MadePass, PassBody, SeenPass } from '../contract/autopilot/passes';
import type { LogPage } from '../domain/schedules/autopilot';

export abstract class PassesApi {
  abstract passes(): Observable<SeenPass[]>;
  /** Makes all of them, or none. */
  abstract add(passes: PassBody[]): Observable<MadePass[]>;
  /** Without `expiresAt` it keeps its end, and with null it has none. */
  abstract replace(id: string, expiresAt?: string | null): Observable<MadePass>;
  abstract confirm(ids: string[]): Observable<unknown>;
  abstract revoke(id: string): Observable<unknown>;
  abstract changes(id: string, page: number): Observable<LogPage<LoggedChange>>;
}
