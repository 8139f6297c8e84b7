import { useState } from 'react';
import type { PlanFields } from '../../domain/schedules/plan-form';
import { closedRules, soundFields, soundFieldsIn } from '../../domain/schedules/sound-form';
import { SelectField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';
import { EditorPart } from './editor-part';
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
    <EditorPart title="After hours" about="Each store goes by its own opening hours. Optional.">
      <WhenClosed form={form} context={context} />
    </EditorPart>
    <EditorPart
      title="At all hours"
      about="The volume is kept in this range, even when somebody changes it by hand. Optional."
    >
      <RangeInputs form={form} />
      <RoomsField form={form} context={context} label="Rooms at all hours" />
    </EditorPart>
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
        className={styles.name}
        hint="A block that is timed from opening or closing, such as “30 min before opening”, overrides this."
        value={choice}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">Leave as it is</option>
        <option value="muted">Muted</option>
        <option value="other">Another mix or volume</option>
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
