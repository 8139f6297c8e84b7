import * as v from 'valibot';
import { about } from './fields';

/** The reply to a request that is turned down. It has the shape of the API's own errors. */
export const problem = v.object({
  message: v.string(),
  reason: v.optional(
    v.picklist([
      ...(['no-link', 'not-proved', 'changed', 'clash'] as const),
      ...(['pass-unknown', 'pass-revoked', 'pass-replaced', 'pass-ended'] as const),
      ...(['pass-suspended', 'pass-stopped'] as const),
    ]),
  ),
  canMove: v.optional(
    about(v.boolean(), 'For a clash: the same request with `move` would succeed'),
  ),
  field: v.optional(v.string()),
  errors: v.optional(
    about(v.record(v.string(), v.array(v.string())), 'The message again, under its field'),
  ),
});

export type Problem = v.InferOutput<typeof problem>;
