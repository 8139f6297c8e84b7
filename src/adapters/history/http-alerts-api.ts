import { map } from 'rxjs';
import {
  listDeliveries,
  readAlerts,
  replaceSigningKey,
  saveAlerts,
  testAlert,
} from '../../contract/autopilot/alerts';
import type { AlertSettings } from '../../domain/history/alerts';
import type { AlertsApi } from '../../ports/alerts-api';
import type { AutopilotHttp } from '../schedules/autopilot-http';

export class HttpAlertsApi implements AlertsApi {
  constructor(private readonly http: AutopilotHttp) {}

  settings() {
    return this.http.call(readAlerts);
  }

  save(settings: AlertSettings & { revision: number }) {
    return this.http.call(saveAlerts, { body: settings });
  }

  test(to: string) {
    return this.http.call(testAlert, { body: { to } });
  }

  replaceSigningKey() {
    return this.http.call(replaceSigningKey);
  }

  deliveries(page: number) {
    return this.http
      .call(listDeliveries, { query: { page } })
      .pipe(map(({ deliveries, nextPage }) => ({ rows: deliveries, nextPage })));
  }
}
