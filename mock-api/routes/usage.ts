import * as v from 'valibot';
import { receive } from '../data/back-office';
import { openCall } from '../http/call';
import { filledText, integer, read, text } from '../http/form';
import { ok } from '../http/success';

export const usageCalls = [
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
