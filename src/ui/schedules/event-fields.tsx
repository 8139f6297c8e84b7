import { allDayOn, datesOf } from '../../domain/schedules/all-day';
import { showsAllDay, type PlanFields } from '../../domain/schedules/plan-form';
import { Choice, TextField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';
import { RoomsField } from './rooms-field';
import { SoundInputs, type SoundContext } from './sound-fields';

const OWN_TIME = 'In each store’s own time';
/** Without it, a date field takes a year of six digits. */
const DATE = { type: 'date', max: '2099-12-31' };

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
              hint={OWN_TIME}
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
            <TextField {...form.field('start')} type="datetime-local" hint={OWN_TIME} />
            <TextField {...form.field('end')} type="datetime-local" />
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

export function EventSound(props: {
  form: Fields<PlanFields>;
  context: SoundContext;
  mayUnmute: boolean;
}) {
  const { form, context, mayUnmute } = props;
  const { volume, muted } = form.values;
  return (
    <>
      <SoundInputs form={form} context={context} />
      {mayUnmute && (
        <div>
          <Choice
            type="checkbox"
            label="Unmute"
            checked={muted === 'false'}
            onChange={({ target }) => form.change({ muted: target.checked ? 'false' : '' })}
          />
          <Muted className={styles.note}>
            With this, it is heard even while a schedule mutes the room, as when the store is
            closed.
          </Muted>
        </div>
      )}
      <RoomsField form={form} context={context} label="Rooms in this event" />
      {Boolean(volume || muted) && (
        <Muted className={styles.note}>
          If Autopilot stops meanwhile, a volume or a mute stays as it is. A mix ends by itself.
        </Muted>
      )}
    </>
  );
}
