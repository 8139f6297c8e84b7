import { DAILY } from '../../domain/playback/mix';
import type { SoundFields } from '../../domain/schedules/plan-form';
import { SelectField, TextField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';

export function SoundInputs({ form, mixes }: { form: Fields<SoundFields>; mixes: string[] }) {
  const { mix, volume, muted } = form.values;
  return (
    <>
      <div className={styles.fields}>
        <SelectField {...form.field('mix')}>
          <option value="">Leave as it is</option>
          {[...new Set([...mixes, DAILY.name, mix].filter(Boolean))].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <TextField
          {...form.field('volume')}
          inputMode="numeric"
          placeholder="As it is"
          autoComplete="off"
        />
        <SelectField {...form.field('muted')}>
          <option value="">Leave as it is</option>
          <option value="true">Muted</option>
          <option value="false">Unmuted</option>
        </SelectField>
      </div>
      {Boolean(volume || muted) && (
        <Muted>
          If Autopilot stops meanwhile, a volume or a mute stays as it is. A mix ends by itself.
        </Muted>
      )}
    </>
  );
}
