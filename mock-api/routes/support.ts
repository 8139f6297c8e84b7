import * as v from 'valibot';
import { receive } from '../data/back-office';
import { assumedCall } from '../http/call';
import { email, filledText, integer, oneOf, optionalText, read, text } from '../http/form';
import { findPlayer, owned } from '../http/ownership';
import { ok } from '../http/success';

export const supportCalls = [
  assumedCall('POST /support_request', (visit) => {
    const { players, supportRequests } = visit.world.tables;
    const fields = read(visit.form, {
      topic: v.optional(oneOf(['player', 'music', 'billing', 'account', 'other']), 'other'),
      subject: text,
      message: filledText(2000),
      email,
      name: optionalText(),
      phone: optionalText(),
      player_type_id: v.optional(integer),
      player_foreign_id: v.optional(integer),
      player_details: optionalText(2000),
    });
    if ((fields.player_type_id ?? fields.player_foreign_id) !== undefined) {
      owned(visit, findPlayer(players, fields.player_type_id, fields.player_foreign_id));
    }
    const { id } = receive(visit, supportRequests, fields);
    return ok({ support_request: { id, reference: `DEMO-${1000 + id}` } });
  }),
];
