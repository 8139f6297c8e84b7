import * as v from 'valibot';
import type { User } from '../../domain/user';
import { enveloped, flag, id, isRecord, maybe, number, rows, text } from '../http/schema';

export const tokensReply = enveloped(
  v.object({ access_token: id, refresh_token: maybe(id), expires_in: maybe(number) }),
);

const serviceOption = v.object({
  service_option_id: maybe(number),
  service_option_type_id: maybe(number),
  service_option_name: text,
});

const signupZone = v.object({ location_id: maybe(id), demo_signup_status_id: maybe(number) });

export const userReply = enveloped(
  v.pipe(
    v.unknown(),
    v.transform((body) => (isRecord(body) && isRecord(body.user) ? body.user : body)),
    v.object({
      id: text,
      email: v.pipe(v.string(), v.nonEmpty()),
      first_name: text,
      last_name: text,
      force_password_reset: flag,
      service_options: maybe(rows(serviceOption)),
      has_samples: flag,
      has_documents: flag,
      isJimmyJohns: flag,
      // Its shape is a guess, so a mismatch must not cost the user their sign-in.
      demo_signup_zones: v.fallback(maybe(rows(signupZone)), null),
    }),
    v.transform((user): User => ({
      id: user.id,
      email: user.email,
      firstName: user.first_name,
      lastName: user.last_name,
      mustResetPassword: user.force_password_reset,
      options: (user.service_options ?? []).map((option) => ({
        id: option.service_option_id,
        typeId: option.service_option_type_id,
        name: option.service_option_name,
      })),
      hasSamples: user.has_samples,
      hasDocuments: user.has_documents,
      isChainCustomer: user.isJimmyJohns,
      signupZones: (user.demo_signup_zones ?? []).map((zone) => ({
        locationId: zone.location_id,
        statusId: zone.demo_signup_status_id,
      })),
    })),
  ),
);
