import { allDayOn, datesOf } from '../../domain/schedules/all-day';
import { showsAllDay, usualEndOf, type PlanFields } from '../../domain/schedules/plan-form';
import { Choice, TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';
import { RoomsField } from './rooms-field';
import { OutageNote, SoundInputs, type SoundContext } from './sound-fields';

/** Without it, a date field takes a year of six digits. */
const DATE = { type: 'date', max: '2099-12-31' };
const MOMENT = { type: 'datetime-local', max: '2099-12-31T23:59' };

export function EventTimes({ form }: { form: Fields<PlanFields> }) {
  const isAllDay = showsAllDay(form.values);
  const [first, last] = datesOf(form.values);
  return (
    <div>
      <div className={styles.datedFields}>
        {isAllDay ? (
          <>
            <TextField
              {...form.field('start')}
              {...DATE}

              value={first}
              onChange={({ target: { value } }) =>
                form.change(allDayOn(value, value > last ? value : last))
              }
            />
            <TextField
              {...form.field('end')}
              {...DATE}
              value={last}
              onChange={({ target }) => form.change(allDayOn(first, target.value))}
            />
          </>
        ) : (
          <>
            <TextField
              {...form.field('start')}
              {...MOMENT}
              onChange={({ target: { value } }) =>
                form.change({ start: value, end: form.values.end || usualEndOf(value) })
              }
            />
            <TextField {...form.field('end')} {...MOMENT} />
          </>
        )}
      </div>
      <Choice
        type="checkbox"
        label="All day"
        checked={isAllDay}
        onChange={({ target }) =>
          form.change(
            target.checked ? { allDay: 'true', ...allDayOn(first, last || first) } : { allDay: '' },
          )
        }
      />
    </div>
  );
}

export const EventSound = ({
  form,
  context,
}: {
  form: Fields<PlanFields>;
  context: SoundContext;
}) => (
  <>
    <SoundInputs
      form={form}
      context={context}
      muteHint={form.values.muted === 'false' && 'Heard even when a schedule mutes the room'}
    />
    <RoomsField form={form} context={context} label="Rooms in this event" />
    {Boolean(form.values.volume || form.values.muted) && <OutageNote />}
  </>
);
