import type { Observable } from 'rxjs';
import type { Delivery, SeenAlerts } from '../contract/autopilot/alerts';
import type { AlertSettings } from '../domain/history/alerts';
import type { LogPage } from '../domain/schedules/autopilot';

export abstract class AlertsApi {
  abstract settings(): Observable<SeenAlerts>;
  /** Refused if they have changed since their revision. */
  abstract save(settings: AlertSettings & { revision: number }): Observable<SeenAlerts>;
  /** To `BY_MAIL`, or to a webhook's address. */
  abstract test(to: string): Observable<Pick<Delivery, 'status' | 'result'>>;
  abstract replaceSigningKey(): Observable<SeenAlerts>;
  abstract deliveries(page: number): Observable<LogPage<Delivery>>;
}
