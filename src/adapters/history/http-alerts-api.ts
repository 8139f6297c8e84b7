import type { Delivery, SeenAlerts } from '../../domain/history/alerts';
import type { AlertsApi } from '../../ports/alerts-api';
import { having, type AutopilotHttp } from '../schedules/autopilot-http';

export class HttpAlertsApi implements AlertsApi {
  constructor(private readonly http: AutopilotHttp) {}

  settings() {
    return this.http.call('GET', '/alerts', having<SeenAlerts>('webhookHosts'));
  }

  save(settings: SeenAlerts) {
    return this.http.call('PUT', '/alerts', having<SeenAlerts>('webhookHosts'), settings);
  }

  test(to: string) {
    return this.http.call('POST', '/alerts/test', having<Delivery>('result'), { to });
  }

  deliveries(page: number) {
    return this.http.page<Delivery>('deliveries', { page });
  }
}
