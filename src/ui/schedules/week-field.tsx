import { Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { areAlike, dayHoursOf, type DayHours } from '../../domain/schedules/day-hours';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { Button, IconButton } from '../kit/controls/button';
import { Choice } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { DayChoices } from './day-choices';
import { DayHoursField } from './day-hours-field';
import styles from './hours-editor.module.css';

const WEEKDAYS = [1, 2, 3, 4, 5];
const WEEKEND = [6, 7];

/** One line while every day is the same, and otherwise a line a day. */
export function WeekField(props: { days: DayHours[]; onChange: (days: DayHours[]) => void }) {
  const { days, onChange } = props;
  // The days as they were before they were made the same, for a tick that was a slip.
  const [split, setSplit] = useState<DayHours[]>();
  const [isByDay, setIsByDay] = useState(!areAlike(days));
  const [monday = dayHoursOf([])] = days;
  const isOneLine = !isByDay && areAlike(days);
  const give = (hours: DayHours, to: number[]) =>
    onChange(days.map((old, index) => (to.includes(index + 1) ? hours : old)));

  function setSame(isSame: boolean) {
    setIsByDay(!isSame);
    setSplit(isSame ? days : undefined);
    onChange(isSame ? days.map(() => monday) : (split ?? days));
  }

  return (
    <div className={styles.list}>
      <Choice
        type="checkbox"
        label="Same hours every day"
        checked={isOneLine}
        onChange={({ target }) => setSame(target.checked)}
      />
      {isOneLine ? (
        <div role="group" aria-label="Every day" className={styles.day}>
          <strong>Every day</strong>
          <DayHoursField
            day={monday}
            onChange={(hours) => {
              setSplit(undefined);
              give(hours, [...WEEKDAYS, ...WEEKEND]);
            }}
          />
        </div>
      ) : (
        days.map((hours, index) => (
          <Weekday key={index} day={index + 1} hours={hours} onGive={give} />
        ))
      )}
    </div>
  );
}

function Weekday(props: {
  day: number;
  hours: DayHours;
  onGive: (hours: DayHours, days: number[]) => void;
}) {
  const { day, hours, onGive } = props;
  const name = DAY_NAMES[day - 1];
  const [copyTo, setCopyTo] = useState<number[] | null>(null);
  const opener = useRef<HTMLButtonElement>(null);

  function copy(to: number[]) {
    onGive(hours, to);
    setCopyTo(null);
    opener.current?.focus();
  }

  return (
    <div role="group" aria-label={name} className={styles.day}>
      <strong>{name}</strong>
      <DayHoursField day={hours} onChange={(next) => onGive(next, [day])} />
      <IconButton
        ref={opener}
        icon={Copy}
        label={`Copy ${name}`}
        className={styles.action}
        aria-expanded={!!copyTo}
        onClick={() => setCopyTo(copyTo ? null : WEEKDAYS.includes(day) ? WEEKDAYS : WEEKEND)}
      />
      {copyTo && (
        <div className={styles.copy}>
          <DayChoices legend={`Copy ${name} to`} days={copyTo} except={day} onChange={setCopyTo} />
          <Row>
            <Button onClick={() => copy(copyTo)}>Copy</Button>
          </Row>
        </div>
      )}
    </div>
  );
}
