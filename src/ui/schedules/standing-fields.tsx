import { useState } from 'react';
import type { PlanFields } from '../../domain/schedules/plan-form';
import { closedRules, soundFields, soundFieldsIn } from '../../domain/schedules/sound-form';
import { SelectField } from '../kit/controls/field';
import { Card, Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';
import { partFields } from './part-fields';
import { RoomsField } from './rooms-field';
import { RangeInputs, SoundInputs, type SoundContext } from './sound-fields';

const MUTED = JSON.stringify(soundFields({ muted: true }));

interface Props {
  form: Fields<PlanFields>;
  context: SoundContext;
}

/** What a schedule holds apart from its blocks. */
export const StandingFields = ({ form, context }: Props) => (
  <>
    <Card>
      <WhenClosed form={form} context={context} />
    </Card>
    <Card>
      <div>
        <h2>At all hours</h2>
        <Muted className={styles.note}>
          A volume outside this range is brought back, even one that was set by hand.
        </Muted>
      </div>
      <RangeInputs form={form} />
      <RoomsField form={form} context={context} label="Rooms at all hours" />
    </Card>
  </>
);

function WhenClosed({ form, context }: Props) {
  const { id, label, value, error } = form.field('closed');
  const [wantsMore, setWantsMore] = useState(false);
  const choice = !value ? '' : value === MUTED && !wantsMore ? 'muted' : 'other';
  const values = soundFieldsIn(value);
  const fields = partFields({
    id,
    values,
    rules: closedRules(values, context.stores),
    showsProblems: !!error,
    onChange(next) {
      setWantsMore(true);
      form.change({ closed: JSON.stringify(next) });
    },
  });

  function choose(next: string) {
    setWantsMore(next === 'other');
    form.change({ closed: next && MUTED });
  }

  return (
    <>
      <SelectField
        id={id}
        label={label}
        className={styles.closed}
        hint="By each store’s own hours. A block that is tied to opening or closing is still heard."
        value={choice}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">Leave as it is</option>
        <option value="muted">Muted</option>
        <option value="other">Something else</option>
      </SelectField>
      {choice === 'other' && (
        <>
          <SoundInputs form={fields} context={context} />
          <RoomsField form={fields} context={context} label="Rooms when closed" />
        </>
      )}
    </>
  );
}
