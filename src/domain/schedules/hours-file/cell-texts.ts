import { groupBy } from '../../shared/group-by';
import { openingsText } from '../hours-wording';
import { dateKey, type DatedHours, type WeekHours } from '../store-hours';
import { MONTHS } from './month-names';

// A file is the same in every locale, so that the import can read it back.
const asStored = (time: string) => time;

/** Empty where the week is not known. */
export const weekdayCell = (week: WeekHours[], day: number): string =>
  week.length
    ? openingsText(
        week.filter(({ days }) => days.includes(day)),
        asStored,
      )
    : '';

function dateText({ date, yearly }: DatedHours): string {
  const [year, month = 0, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]?.slice(0, 3)} ${yearly ? 'every year' : year}`;
}

/** As `25 Dec every year: closed; 24 Dec 2027: 09:00 to 14:00`. */
export const specialDaysCell = (dates: DatedHours[]): string =>
  [...groupBy(dates, dateKey).values()]
    .map((same) => `${same.map(dateText)[0]}: ${openingsText(same, asStored)}`)
    .join('; ');
