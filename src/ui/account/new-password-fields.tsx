import { TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';

export const NewPasswordFields = ({
  form,
}: {
  form: Fields<{ password: string; confirmation: string }>;
}) => (
  <>
    <TextField
      {...form.field('password')}
      type="password"
      autoComplete="new-password"
      hint="Use a minimum of 8 characters, with an uppercase letter, a lowercase letter, a number and a special character."
    />
    <TextField {...form.field('confirmation')} type="password" autoComplete="new-password" />
  </>
);
