import { Plus, X } from 'lucide-react';
import { MOST_OPENINGS, type DayHours } from '../../domain/schedules/day-hours';
import { IconButton } from '../kit/controls/button';
import { SelectField, TextField } from '../kit/controls/field';
import styles from './hours-editor.module.css';

const STATES = { open: 'Open', closed: 'Closed', always: '24 hours' };

/** Whether a day is open, and when. It fills the `state` and `times` areas of its parent's grid. */
export function DayHoursField(props: { day: DayHours; onChange: (day: DayHours) => void }) {
  const { state, openings } = props.day;
  const setOpenings = (next: DayHours['openings']) => props.onChange({ state, openings: next });
  return (
    <>
      <SelectField
        label="Hours"
        className={styles.state}
        value={state}
        onChange={({ target }) =>
          props.onChange({ openings, state: target.value as DayHours['state'] })
        }
      >
        {Object.entries(STATES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {state === 'open' && (
        <div className={styles.times}>
          {openings.map(({ start, end }, index) => {
            const time = (label: string, key: 'start' | 'end', hint?: string | false) => (
              <TextField
                type="time"
                label={index ? `${label} again (${index + 1})` : label}
                hint={hint}
                value={{ start, end }[key]}
                onChange={({ target }) =>
                  setOpenings(
                    openings.map((one, at) =>
                      at === index ? { ...one, [key]: target.value } : one,
                    ),
                  )
                }
              />
            );
            return (
              <div key={index} className={styles.opening}>
                {time('Opens', 'start')}
                {time('Closes', 'end', !!end && end <= start && 'On the next day')}
                {index ? (
                  <IconButton
                    icon={X}
                    label={`Remove opening ${index + 1}`}
                    onClick={() => setOpenings(openings.filter((_, at) => at !== index))}
                  />
                ) : (
                  <IconButton
                    icon={Plus}
                    label="Add an opening"
                    disabled={openings.length >= MOST_OPENINGS}
                    onClick={() => setOpenings([...openings, { start: '', end: '' }])}
                  />
                )}
              </div>
            );
          })}
        </div>
      )}
    </>
  );
}
