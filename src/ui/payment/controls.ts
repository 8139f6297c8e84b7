import type { ChangeEvent } from 'react';
import type { Problems } from './use-problems';

export interface FormState<Values> {
  values: Values;
  change: (changes: Partial<Values>) => void;
  problems: Problems;
}

/** Gives a required field its label, value and error. Spread the result onto its control. */
export const controlsOf =
  <Field extends string>(
    { values, change, problems }: FormState<Record<NoInfer<Field>, string>>,
    labels: Record<Field, string>,
  ) =>
  (field: Field) => ({
    ...problems.at(field),
    label: labels[field],
    name: field,
    required: true,
    value: values[field],
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      change({ [field]: target.value } as Partial<Record<Field, string>>),
  });
