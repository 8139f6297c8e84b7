import { problemsIn, type FormRules } from '../../domain/shared/form';
import type { Fields } from '../kit/form/use-form';

interface Part<Values> {
  id: string;
  values: Values;
  rules: FormRules<Values>;
  /** Once the form has been refused for this part. */
  showsProblems: boolean;
  onChange: (values: Values) => void;
}

/** The fields of a part that its form keeps as JSON, in one field of its own. */
export function partFields<Values extends Record<keyof Values, string>>(
  part: Part<Values>,
): Fields<Values> {
  const { id, values, rules, showsProblems, onChange } = part;
  const problems = problemsIn(rules, values);
  const change = (changes: Partial<Values>) => onChange({ ...values, ...changes });
  return {
    values,
    change,
    field: (name) => ({
      id: `${id}-${name}`,
      name,
      label: rules[name]?.label ?? '',
      required: rules[name]?.isRequired,
      value: values[name],
      error: showsProblems ? problems[name] : undefined,
      onChange: ({ target }) => change({ [name]: target.value } as Partial<Values>),
    }),
  };
}
