import * as v from 'valibot';
import { openCall } from '../http/call';
import { calendarDate, filledText, flag, oneOf, read, text, twoLetters } from '../http/form';
import type { Fields } from '../http/form';
import { invalid } from '../http/refusal';
import { redeem } from '../payments/provider';

const always = {
  is_ownership_transfer: flag,
  billing_same_as_store: flag,
  service_start_date: calendarDate,
  primary_contact_name: text,
  primary_contact_phone: text,
  primary_contact_email: text,
  billing_address: text,
  billing_city: text,
  billing_state: twoLetters,
  billing_zip: text,
  billing_contact_name: text,
  billing_contact_phone: text,
  billing_contact_email: text,
  signature: text,
  date: calendarDate,
  one_time_token: text,
  payment_type: oneOf(['card', 'ach']),
  payment_name: text,
  submitted: oneOf(['true']),
};

const newStore = {
  store_number: text,
  store_address: text,
  store_city: text,
  store_state: twoLetters,
  store_zip: text,
  store_phone: text,
};

const transfer = {
  preowned_store_numbers: v.pipe(
    filledText(4000),
    v.regex(/^[^\s,;]+(,[^\s,;]+)*$/, 'must be separated by commas alone'),
  ),
  billing_same_as_store: oneOf(['0']),
};

const BILLING_SOURCES = {
  billing_address: 'store_address',
  billing_city: 'store_city',
  billing_state: 'store_state',
  billing_zip: 'store_zip',
  billing_contact_name: 'primary_contact_name',
  billing_contact_phone: 'primary_contact_phone',
  billing_contact_email: 'primary_contact_email',
};

function checkBillingWasCopied(form: Fields): void {
  for (const [copy, source] of Object.entries(BILLING_SOURCES)) {
    if (form[copy] !== form[source]) throw invalid({ [copy]: [`${copy} must equal ${source}.`] });
  }
}

export const activationCalls = [
  openCall('POST /onboarding/jimmyjohns', (visit) => {
    const { form } = visit;
    const fields =
      form.is_ownership_transfer === '1'
        ? read(form, { ...always, ...transfer })
        : read(form, { ...always, ...newStore });
    if (fields.billing_same_as_store === true) checkBillingWasCopied(form);
    return redeem(visit, {
      token: fields.one_time_token,
      type: fields.payment_type,
      ledger: visit.world.tables.activations,
      fields: form,
    });
  }),
];
