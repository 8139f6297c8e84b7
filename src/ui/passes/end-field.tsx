import type { EndFields } from '../../domain/passes/pass-form';
import { Choice, TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';
import styles from './form.module.css';

/** A half-typed date reads as empty, so "no end" is a choice of its own. */
export const EndField = ({ form, hint }: { form: Fields<EndFields>; hint?: string }) => (
  <div>
    <Choice
      type="checkbox"
      label="The pass ends by itself"
      checked={form.values.hasEnd}
      onChange={({ target }) => form.change({ hasEnd: target.checked })}
    />
    {form.values.hasEnd && (
      <TextField {...form.field('lastDay')} type="date" hint={hint} className={styles.day} />
    )}
  </div>
);
