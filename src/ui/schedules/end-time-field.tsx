import { TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';

export function EndTimeField({ form }: { form: Fields<{ start: string; end: string }> }) {
  const { start, end } = form.values;
  return (
    <TextField {...form.field('end')} type="time" hint={end && end <= start && 'On the next day'} />
  );
}
