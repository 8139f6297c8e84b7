import { expect, it } from 'vitest';
import { storesReply } from '../franchise/http-franchise-api';
import { inspectReply, parseReply } from '../http/schema';
import { paymentReply } from './payment-replies';

it.each([null, '', 1, { success: 'later' }, {}, { message: 'Queued' }, { code: 202 }])(
  'does not take %j for a saved payment',
  (body) => {
    expect(inspectReply(paymentReply, body).result.success).toBe(false);
  },
);

it('finds the stores under one `data` or two', () => {
  const data = { locations: [{ id: 7, name: 'Store 7' }] };
  for (const body of [{ data }, { data: { data } }]) {
    expect(parseReply(storesReply, body).rows).toEqual([{ id: '7', name: 'Store 7' }]);
  }
});
