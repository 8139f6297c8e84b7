import * as v from 'valibot';
import { ALL_HOURS } from '../../domain/history/hours';
import { about, time, weekdays } from './fields';

const given = v.strictObject({ days: weekdays, start: time, end: time });
const either = v.union([given, v.literal(ALL_HOURS)], 'must be opening hours, all, or null');

// A union does not say which of an object's fields is wrong, and `lazy` has no place in the API's description.
const givenOrAll: typeof either = {
  ...either,
  '~run': (dataset, config) =>
    (typeof dataset.value === 'object' ? given : either)['~run'](dataset, config),
};

export const countedHours = about(
  v.nullable(givenOrAll),
  'Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none',
);
