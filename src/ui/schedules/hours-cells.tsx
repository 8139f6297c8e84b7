import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekLines } from '../../domain/schedules/hours-wording';
import { hasPassed, specialDaysOf, specialDayText } from '../../domain/schedules/special-days';
import type { HoursSettings } from '../../domain/schedules/store-hours';
import { groupBy } from '../../domain/shared/group-by';
import { IconButton } from '../kit/controls/button';
import styles from './store-hours.module.css';
import { useHoursWording } from './use-hours-wording';

const COLUMNS = ['Time zone', 'Week', 'Special days'];
const MOST_DAYS = 3;

/** A table where there is room, and a card for each row where there is not. */
export const HoursGrid = (props: { label: string; first: string; children: ReactNode }) => (
  <table aria-label={props.label} className={styles.table}>
    <thead>
      <tr>
        {[props.first, ...COLUMNS].map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
        <th scope="col">
          <span className="visually-hidden">Edit</span>
        </th>
      </tr>
    </thead>
    <tbody>{props.children}</tbody>
  </table>
);

interface Props {
  settings: HoursSettings;
  /** What stands in place of a part that is not set. */
  unset: { timeZone: ReactNode; week: ReactNode; dates: string };
  /** Under each part: where it comes from. */
  notes?: { timeZone: string; week: string; date: (key: string) => string };
}

export function HoursCells({ settings: { timeZone, week = [], dates = [] }, unset, notes }: Props) {
  const { today, zoneText } = useHoursWording();
  const coming = specialDaysOf(dates, today).filter((day) => !hasPassed(day, today));
  const bySource = groupBy(coming.slice(0, MOST_DAYS), ({ key }) => notes?.date(key) ?? '');
  return (
    <>
      <td data-label={COLUMNS[0]}>
        <Lines lines={timeZone ? [zoneText(timeZone)] : []} note={notes?.timeZone}>
          {unset.timeZone}
        </Lines>
      </td>
      <td data-label={COLUMNS[1]}>
        <Lines lines={weekLines(week)} note={notes?.week}>
          {unset.week}
        </Lines>
      </td>
      <td data-label={COLUMNS[2]}>
        {[...bySource].map(([source, days]) => (
          <Lines key={source} lines={days.map(specialDayText)} note={source} />
        ))}
        {!coming.length && <Lines lines={[]}>{unset.dates}</Lines>}
        {coming.length > MOST_DAYS && <small>{`And ${coming.length - MOST_DAYS} more`}</small>}
      </td>
    </>
  );
}

const Lines = (props: { lines: string[]; note?: string; children?: ReactNode }) => (
  <div>
    {props.lines.map((line) => (
      <p key={line}>{line}</p>
    ))}
    {!props.lines.length && <p className={styles.unset}>{props.children}</p>}
    {props.note && <small dir="auto">{props.note}</small>}
  </div>
);

export const EditCell = ({ name, onEdit }: { name: string; onEdit?: () => void }) => (
  <td className={styles.edit}>
    {onEdit && (
      <IconButton icon={Pencil} label={`Edit ${name}`} aria-haspopup="dialog" onClick={onEdit} />
    )}
  </td>
);
