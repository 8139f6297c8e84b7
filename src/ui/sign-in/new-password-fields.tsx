import type { ComponentProps } from 'react';
import { lengthProblem } from '../../domain/text';
import { TextField } from '../kit/field';

type Bound = Pick<ComponentProps<'input'>, 'name' | 'onChange'> & { value: string };

export const isWithinLimits = (values: Record<string, string>): boolean =>
  Object.values(values).every((value) => !lengthProblem('', value));

/** A required field that says so when it is past the length limit. */
export const RequiredField = (props: ComponentProps<typeof TextField> & Bound) => (
  <TextField required error={lengthProblem(props.label, props.value)} {...props} />
);

/** The server judges a password, and whether the two match. */
export const NewPasswordFields = ({
  password,
  confirmation,
}: Record<'password' | 'confirmation', Bound>) => (
  <>
    <RequiredField
      label="Password"
      type="password"
      autoComplete="new-password"
      hint="Use a minimum of 8 characters, with an uppercase letter, a lowercase letter, a number and a special character."
      {...password}
    />
    <RequiredField
      label="Confirm password"
      type="password"
      autoComplete="new-password"
      {...confirmation}
    />
  </>
);
