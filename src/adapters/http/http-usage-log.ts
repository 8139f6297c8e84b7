import type { UsageEvent, UsageLog } from '../../ports/usage-log';
import type { HttpClient } from './http-client';

const TYPE_IDS = { vote: 1, 'page-view': 2, comment: 3, 'mix-switch': 7, payment: 11 };

export class HttpUsageLog implements UsageLog {
  constructor(private readonly http: HttpClient) {}

  record(event: UsageEvent): void {
    const fields = {
      web_tracking_event_type_id: TYPE_IDS[event.type],
      page_name: event.pageName,
      location_zone_id: event.zoneId,
      track_code: event.trackCode,
      contact_login_station_id: event.stationId,
      location_id: event.locationId,
      message: event.message,
    };
    // A lost event costs the user nothing, so it is neither reported nor sent again.
    this.http
      .write('POST', '/event', fields, { pacedByCaller: true })
      .subscribe({ error: () => {} });
  }
}
