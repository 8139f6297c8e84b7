import { Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { dayHoursOf } from '../../domain/schedules/day-hours';
import { addedIn, removedIn, type TypedDay } from '../../domain/schedules/hours-form';
import { commonDays, type CommonDay, type EditedHours } from '../../domain/schedules/hours-target';
import { hasPassed, specialDateText, specialDayText } from '../../domain/schedules/special-days';
import { dateKey } from '../../domain/schedules/store-hours';
import { yearProblem } from '../../domain/shared/dates';
import { counted, formatNumber, namesText } from '../../domain/shared/text';
import { Button, IconButton } from '../kit/controls/button';
import { Choice, TextField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { DayHoursField } from './day-hours-field';
import styles from './hours-editor.module.css';
import { HoursSection } from './hours-part';
import type { HoursForm } from './use-hours-form';
import { useHoursWording } from './use-hours-wording';

/** The special days that are set here, and those that are being added. */
export function SpecialDaysField({ form, edited }: { form: HoursForm; edited: EditedHours }) {
  const { today } = useHoursWording();
  const own = useMemo(() => commonDays(edited.own, today), [edited, today]);
  const inherited = useMemo(
    () =>
      commonDays(edited.above, today).filter((day) => day.isEverywhere && !hasPassed(day, today)),
    [edited, today],
  );
  const [added, removed] = [addedIn(form.values), removedIn(form.values)];
  const [hasAdded, setHasAdded] = useState(false);
  const setAdded = (days: TypedDay[]) => form.change({ addDates: JSON.stringify(days) });
  const setRemoved = (keys: string[]) => form.change({ removeDates: keys.join(' ') });

  function add(day: TypedDay) {
    setHasAdded(true);
    setAdded([...added, day]);
  }

  // Removed as well as added, in case its date is changed.
  function change({ key, date, yearly, all }: CommonDay) {
    setRemoved([...removed, key]);
    add({ date, yearly, ...dayHoursOf(all) });
  }

  function line(day: CommonDay) {
    const [name, isGone] = [specialDateText(day), removed.includes(day.key)];
    const text = day.isAlike ? specialDayText(day) : `${name}: hours differ`;
    const notes = [
      isGone && 'Will be removed',
      hasPassed(day, today) && 'Has passed',
      day.count < edited.own.length &&
        `In ${formatNumber(day.count)} of ${counted(edited.own.length, 'store')}`,
    ].filter(Boolean);
    return (
      <li key={day.key} className={styles.saved}>
        <div>
          <p>{isGone ? <s>{text}</s> : text}</p>
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
        </div>
        {!isGone && day.isEverywhere && (
          <IconButton icon={Pencil} label={`Change ${name}`} onClick={() => change(day)} />
        )}
        <IconButton
          icon={isGone ? Undo2 : Trash2}
          label={`${isGone ? 'Keep' : 'Remove'} ${name}`}
          onClick={() =>
            setRemoved(isGone ? removed.filter((key) => key !== day.key) : [...removed, day.key])
          }
        />
      </li>
    );
  }

  const replaced = new Set(added.map(dateKey));
  const listed = own.filter(({ key }) => !replaced.has(key));
  return (
    <HoursSection title="Special days" error={form.problems.addDates}>
      {inherited.length > 0 && (
        <Muted>{`From the group or default, unless you change them here: ${namesText(inherited.map(specialDayText))}`}</Muted>
      )}
      {listed.length > 0 && <ul className={styles.list}>{listed.map(line)}</ul>}
      {added.map((day, index) => {
        const set = (changes: Partial<TypedDay>) =>
          setAdded(added.map((old) => (old === day ? { ...day, ...changes } : old)));
        const isPast = !yearProblem(day.date) && hasPassed(day, today);
        return (
          <div
            key={index}
            role="group"
            aria-label={`Special day ${index + 1}`}
            className={styles.special}
          >
            <TextField
              type="date"
              label="Date"
              className={styles.date}
              autoFocus={hasAdded}
              hint={isPast && 'That day has passed'}
              value={day.date}
              onChange={({ target }) => set({ date: target.value })}
            />
            <Choice
              type="checkbox"
              label="Every year"
              className={styles.yearly}
              checked={day.yearly}
              onChange={({ target }) => set({ yearly: target.checked })}
            />
            <DayHoursField day={day} onChange={set} />
            <IconButton
              icon={Trash2}
              label={`Remove special day ${index + 1}`}
              className={styles.action}
              onClick={() => setAdded(added.filter((other) => other !== day))}
            />
          </div>
        );
      })}
      <Row>
        <Button icon={Plus} onClick={() => add({ date: '', yearly: false, ...dayHoursOf([]) })}>
          Add a special day
        </Button>
        {own.length > 1 && own.some(({ key }) => !removed.includes(key)) && (
          <Button variant="link" onClick={() => setRemoved(own.map(({ key }) => key))}>
            {edited.level === 'everyone' ? 'Remove all' : 'Remove those set here'}
          </Button>
        )}
      </Row>
    </HoursSection>
  );
}
