import * as v from 'valibot';
import { ALL_HOURS } from '../../domain/history/hours';
import { about, time, weekdays } from './fields';

export const countedHours = about(
  v.nullable(
    v.union(
      [v.strictObject({ days: weekdays, start: time, end: time }), v.literal(ALL_HOURS)],
      'must have days, a start and an end, or be all, or null',
    ),
  ),
  'Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none',
);
