import * as v from 'valibot';
import { about, instant, setting, value } from './fields';
import { route } from './route';

/** One setting of one room that is not as its plans want it. */
export const offPlanRoom = v.object({
  player: v.string(),
  title: about(v.string(), 'As it was last listed'),
  timeZone: v.string(),
  kind: setting,
  wanted: value,
  mixId: about(v.nullable(v.string()), 'Of a wanted mix, where its zone has been found to have it'),
  now: about(v.nullable(value), 'What it last reported. Null where that proves nothing'),
  name: about(v.string(), 'Of the block or event. Empty for a plan that the caller may not see'),
  isPutBack: about(v.boolean(), 'That block or event has ended'),
  isIntoRange: v.optional(about(v.boolean(), 'Its volume left that plan’s range at `dueAt`')),
  dueAt: about(instant, 'When it started or ended'),
  until: about(v.nullable(instant), 'When it ends. Null once it has'),
  isMutedOrLoud: v.boolean(),
  reason: about(v.nullable(v.string()), 'What stands in the way, where that is known'),
});

export type OffPlanRoom = v.InferOutput<typeof offPlanRoom>;

export const listOffPlan = route('GET', '/off-plan', {
  access: 'user',
  summary: 'The rooms that have lacked what their plans want for 10 minutes',
  reply: v.object({ rooms: v.array(offPlanRoom) }),
});
