import * as v from 'valibot';
import { MOST_IN_A_PAGE, TIMELINE_KINDS } from '../../domain/history/timeline-kinds';
import { namesOf } from '../../domain/shared/form';
import { loggedChange } from './changes';
import { day } from './day';
import { about, count, instant, location, player, timeZone } from './fields';
import { listSteps } from './players';
import { route } from './route';

const KINDS = namesOf(TIMELINE_KINDS);

const loggedStep = listSteps.reply.entries.steps.item;

const common = {
  player: v.string(),
  timeZone: about(v.string(), 'Its store’s'),
  isEarlier: v.optional(about(v.boolean(), 'It is from before `day`, and held when that began')),
};

const timelineEntry = v.variant('type', [
  v.object({
    type: v.literal('planned'),
    ...v.omit(loggedStep, ['dueAt']).entries,
    ...common,
    at: about(instant, 'When it fell due'),
  }),
  v.object({ type: v.literal('change'), ...loggedChange.entries, ...common }),
  v.object({
    type: v.literal('offline'),
    ...common,
    at: about(instant, 'Its last check-in'),
    until: about(v.nullable(instant), 'Null while it lasts'),
  }),
  v.object({
    type: v.literal('online'),
    ...common,
    at: about(instant, 'When the outage was seen to be over'),
    since: about(instant, 'When it began'),
  }),
]);

const timelinePage = v.object({
  entries: v.array(timelineEntry),
  timeZone: about(v.string(), 'That of `day`: the store’s where one is named, or else as asked'),
  next: about(v.nullable(v.string()), 'The `from` of the next page. Null on the last'),
  searchedTo: v.optional(
    about(instant, 'The page is short or empty, because one request searches only back to here'),
  ),
});

export type TimelineEntry = v.InferOutput<typeof timelineEntry>;
export type TimelinePage = v.InferOutput<typeof timelinePage>;

export const readTimeline = route('GET', '/timeline', {
  access: 'user',
  passMay: 'read',
  summary: 'Each change once, a plan’s with its outcome, and each outage’s two ends, newest first',
  query: v.object({
    location: v.optional(location),
    player: v.optional(player),
    kind: v.optional(v.picklist(KINDS, `must be one of ${KINDS.join(', ')}`)),
    day: v.optional(
      about(
        day,
        'With a store or a player, it ends with the outages and mutes that reach into it. With `kind=problems`, any day ends with those outages',
      ),
    ),
    timeZone: v.optional(about(timeZone, 'Without it, that of the caller’s link')),
    from: v.optional(
      v.pipe(
        v.string(),
        v.regex(/^\d{1,15}\.\d\.\d{1,7}$/, 'must be the `next` of an earlier page'),
        v.description('The `next` of the page before'),
      ),
    ),
    size: v.optional(
      v.pipe(
        count,
        v.maxValue(MOST_IN_A_PAGE, `can be at most ${MOST_IN_A_PAGE}`),
        v.description(`Up to ${MOST_IN_A_PAGE}`),
      ),
      '100',
    ),
  }),
  reply: timelinePage,
});
