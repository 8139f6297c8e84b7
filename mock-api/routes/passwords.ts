import * as v from 'valibot';
import { newSecret } from '../data/secrets';
import { call, ok, openCall } from '../http/call';
import { email, read, text } from '../http/form';
import { invalid } from '../http/refusal';
import { permitIf } from './ownership';

const LINK_LIFETIME_S = 3600;
const STRENGTH_RULES = [/.{8}/, /[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/];

const newPasswordFields = {
  email,
  password: v.pipe(
    text,
    v.check(
      (password) => STRENGTH_RULES.every((rule) => rule.test(password)),
      'needs at least 8 characters, with upper and lower case, a number and a special character',
    ),
  ),
  password_confirmation: text,
};

function confirmed(fields: { password: string; password_confirmation: string }): string {
  if (fields.password === fields.password_confirmation) return fields.password;
  throw invalid({ password: ['The password confirmation does not match.'] });
}

export const passwordCalls = [
  openCall('POST /password/email', ({ world, form, origin }) => {
    const account = world.accountByEmail(read(form, { email }).email);
    if (!account) throw invalid({ email: ['No user has that email address.'] });
    const token = newSecret('reset');
    world.tables.resetEmails.push({
      id: token,
      to: account.email,
      link: `${origin}/password/reset/${token}`,
      sentAt: world.clock.now(),
      used: false,
    });
    return ok();
  }),

  openCall('POST /password/reset', ({ world, form }) => {
    const fields = read(form, { ...newPasswordFields, token: text });
    const account = world.accountByEmail(fields.email);
    const sent = world.tables.resetEmails.find(
      (row) => row.id === fields.token && row.to === account?.email && !row.used,
    );
    if (!account || !sent || world.clock.now() - sent.sentAt > LINK_LIFETIME_S) {
      throw invalid({ email: ['This password reset token is invalid.'] });
    }
    account.password = confirmed(fields);
    account.mustResetPassword = false;
    sent.used = true;
    return ok();
  }),

  call('PUT /user/:id', ({ account, form, params }) => {
    permitIf(Number(params.id) === account.id);
    const fields = read(form, { first_name: text, last_name: text, ...newPasswordFields });
    if (fields.email.toLowerCase() !== account.email) {
      throw invalid({ email: ['The email cannot be changed here.'] });
    }
    account.password = confirmed(fields);
    account.firstName = fields.first_name;
    account.lastName = fields.last_name;
    account.mustResetPassword = false;
    return ok();
  }),
];
