import { call } from '../http/call';
import { integer, oneOf, read, text } from '../http/form';
import { ownedLocation } from '../http/ownership';
import { redeem } from '../payments/provider';

export const methodFields = { one_time_token: text, type: oneOf(['card', 'ach']), name: text };

export const paymentCalls = [
  call('POST /payment', (visit) => {
    const fields = read(visit.form, { ...methodFields, 'location[id]': integer });
    const location = ownedLocation(visit, fields['location[id]']);
    return redeem(visit, {
      token: fields.one_time_token,
      type: fields.type,
      ledger: visit.world.tables.payments,
      fields: { ...visit.form, locationIds: [location.id] },
    });
  }),
];
