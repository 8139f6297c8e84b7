import * as v from 'valibot';
import { DONE, route } from '../control/route';
import { receive } from '../data/back-office';
import type { Received } from '../data/tables';
import { NO_ANSWER, type Visit } from '../http/call';
import { invalid, Refusal } from '../http/refusal';
import { ok } from '../http/success';
import { tokenizerScript } from './tokenizer-script';

const TOKEN_LIFETIME_S = 3600;

const tokenSchema = v.strictObject({
  token: v.pipe(v.string(), v.nonEmpty()),
  fate: v.optional(v.picklist(['approve', 'decline', 'field-errors', 'time-out']), 'approve'),
});

export const providerRoutes = [
  route('GET /__mock/tokenizer.js', ({ world, response }) => {
    response.type('js').send(tokenizerScript(!world.settings.sandbox));
  }),

  route('POST /__mock/tokens', ({ world: { tables, clock }, request }) => {
    const { token, fate } = v.parse(tokenSchema, request.body);
    const expiresAt = clock.now() + TOKEN_LIFETIME_S;
    tables.paymentTokens.push({ id: token, fate, expiresAt, used: false });
    return DONE;
  }),
];

const DECLINED = {
  code: 402,
  success: 0,
  error: 1,
  message: 'The payment method was declined.',
  data: { api_response: { response: { response_desc: 'DECLINED BY THE ISSUING BANK' } } },
};

/** These two come with status 200, to catch a client that does not look at the error flag. */
const FAILED = { code: 200, success: 0, error: 1 };
const STALE_TOKEN = { ...FAILED, message: 'The payment token has expired or was already used.' };
const REJECTED_DETAILS = {
  ...FAILED,
  data: {
    fields: {
      name: ['The name does not match the account.'],
      postal: ['The postal code does not match the account.'],
    },
  },
};

interface Payment {
  token: string;
  type: 'card' | 'ach';
  /** Where an accepted payment is filed, and what is filed. */
  ledger: Received[];
  fields: Record<string, unknown>;
}

/** Uses the token up, whatever its fate, and answers accordingly. */
export function redeem(visit: Visit, { token, type, ledger, fields }: Payment): object {
  const { world } = visit;
  if (token.startsWith(type === 'card' ? 'ach.' : 'card.')) {
    throw invalid({ type: ['The payment type does not match the token.'] });
  }
  const row = world.tables.paymentTokens.find(({ id }) => id === token);
  if (!row || row.used || row.expiresAt < world.clock.now()) throw new Refusal(200, STALE_TOKEN);
  row.used = true;

  if (row.fate === 'decline') throw new Refusal(402, DECLINED);
  if (row.fate === 'field-errors') throw new Refusal(200, REJECTED_DETAILS);
  const { id } = receive(visit, ledger, fields);
  return row.fate === 'time-out' ? NO_ANSWER : ok({ id });
}
