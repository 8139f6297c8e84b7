import * as v from 'valibot';
import { receive } from '../data/rows';
import { ok, openCall } from '../http/call';
import { filledText, integer, read, text } from '../http/form';

export const eventCalls = [
  openCall('POST /event', ({ world, account, form }) => {
    const fields = read(form, {
      web_tracking_event_type_id: integer,
      page_name: v.optional(text),
      location_zone_id: v.optional(integer),
      track_code: v.optional(text),
      contact_login_station_id: v.optional(text),
      location_id: v.optional(text),
      message: v.optional(filledText(2000)),
    });
    receive(world.tables.events, {
      receivedAt: world.clock.date().toISOString(),
      from: account?.email ?? null,
      fields,
    });
    return ok();
  }),
];
