import * as v from 'valibot';
import { isDay } from '../../domain/history/days';

export const day = v.pipe(
  v.string(),
  v.check((given) => isDay(given), 'must be a date such as 2027-03-05'),
);
