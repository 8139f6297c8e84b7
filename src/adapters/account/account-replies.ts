import * as v from 'valibot';
import type { User } from '../../domain/account/user';
import type { Tokens } from '../../ports/credentials';
import { enveloped, items, named } from '../http/payload';
import { flag, id, maybe, number, parseReply, text } from '../http/schema';

export const tokensReply = enveloped(
  v.object({ access_token: id, refresh_token: maybe(id), expires_in: maybe(number) }),
);

const serviceOption = v.object({
  service_option_id: maybe(number),
  service_option_type_id: maybe(number),
  service_option_name: text,
});

const signupZone = v.object({ location_id: maybe(id), demo_signup_status_id: maybe(number) });

export const userReply = named(
  'user',
  v.pipe(
    v.object({
      id: text,
      email: text,
      first_name: text,
      last_name: text,
      force_password_reset: flag,
      service_options: items(serviceOption),
      has_samples: flag,
      has_documents: flag,
      isJimmyJohns: flag,
      demo_signup_zones: items(signupZone),
    }),
    v.check((user) => user.id !== '' || user.email.includes('@')),
    v.transform((user): User => ({
      id: user.id,
      email: user.email,
      firstName: user.first_name,
      lastName: user.last_name,
      mustResetPassword: user.force_password_reset,
      options: user.service_options.map((option) => ({
        id: option.service_option_id,
        typeId: option.service_option_type_id,
        name: option.service_option_name,
      })),
      hasSamples: user.has_samples,
      hasDocuments: user.has_documents,
      isChainCustomer: user.isJimmyJohns,
      signupZones: user.demo_signup_zones.map((zone) => ({
        locationId: zone.location_id,
        statusId: zone.demo_signup_status_id,
      })),
    })),
  ),
);

export function tokensIn(body: unknown, nowMs: number): Tokens {
  const { access_token, refresh_token, expires_in } = parseReply(tokensReply, body);
  return {
    accessToken: access_token,
    refreshToken: refresh_token,
    expiresAt: expires_in && nowMs + expires_in * 1000,
  };
}
