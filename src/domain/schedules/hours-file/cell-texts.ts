import { groupBy } from '../../shared/group-by';
import { openingsText } from '../hours-wording';
import { dateKey, type DatedHours, type WeekHours } from '../store-hours';
import { MONTHS } from './month-names';

/** Empty where the week is not known. */
export const weekdayText = (week: WeekHours[], day: number): string =>
  week.length ? openingsText(week.filter(({ days }) => days.includes(day))) : '';

function dateText({ date, yearly }: DatedHours): string {
  const [year, month = 0, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]?.slice(0, 3)} ${yearly ? 'every year' : year}`;
}

/** By `dateKey`, as `25 Dec every year: closed`. */
export const specialDayTexts = (dates: DatedHours[]): Map<string, string> =>
  new Map(
    [...groupBy(dates, dateKey)].map(([key, same]) => [
      key,
      `${same.map(dateText)[0]}: ${openingsText(same)}`,
    ]),
  );
