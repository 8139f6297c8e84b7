import * as v from 'valibot';
import { ok, openCall } from '../http/call';
import { filledText, integer, read, text } from '../http/form';
import { receive } from './back-office';

export const eventCalls = [
  openCall('POST /event', (visit) => {
    const fields = read(visit.form, {
      web_tracking_event_type_id: integer,
      page_name: v.optional(text),
      location_zone_id: v.optional(integer),
      track_code: v.optional(text),
      contact_login_station_id: v.optional(text),
      location_id: v.optional(text),
      message: v.optional(filledText(2000)),
    });
    receive(visit, visit.world.tables.events, fields);
    return ok();
  }),
];
