import { useId, type ComponentProps, type ReactNode } from 'react';
import type { TextValues } from '../../domain/shared/form';
import { LONG_TEXT_LIMIT } from '../../domain/shared/text';
import { Choice, SelectField, TextArea, TextField } from '../kit/controls/field';
import { Card } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import styles from './assumed-fields.module.css';
import type { AssumedFormState } from './use-assumed-form';

interface Props<Values extends TextValues<Values>> {
  form: AssumedFormState<Values>;
  name: keyof Values & string;
}

interface FieldProps extends Pick<
  ComponentProps<'input'>,
  'type' | 'autoComplete' | 'inputMode' | 'min'
> {
  hint?: string;
  rows?: number;
  /** Takes a whole row of its `FieldCard`. */
  isWide?: boolean;
  /** The fields that make no sense once this one has changed. */
  clears?: string[];
}

/** The control that a field's rule calls for. */
export function Field<Values extends TextValues<Values>>(props: Props<Values> & FieldProps) {
  const { form, name, isWide, clears = [], rows = 3, hint, ...input } = props;
  const { label, required, ...control } = form.field(name);
  const { choices, limit } = form.rules[name] ?? {};
  const cleared = Object.fromEntries(clears.map((other) => [other, '']));
  const shared = {
    ...control,
    hint,
    label: required || form.isUnread ? label : `${label} (optional)`,
    required,
    className: isWide ? styles.wide : undefined,
    onChange: ({ target }: { target: { value: string } }) =>
      form.change({ ...cleared, [name]: target.value } as Partial<Values>),
  };
  if (limit === LONG_TEXT_LIMIT) return <TextArea {...shared} rows={rows} />;
  if (!choices) return <TextField dir="auto" {...shared} {...input} />;
  const isListed = choices.some(([value]) => value === shared.value);
  return (
    <SelectField {...shared} autoComplete={input.autoComplete}>
      <option value="">Choose…</option>
      {shared.value && !isListed && <option>{shared.value}</option>}
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
}

interface OptionsProps {
  legend: string;
  error?: string;
  role?: 'radiogroup';
  children: ReactNode;
}

/** Checkboxes or radio buttons, side by side. */
export function Options({ legend, error, role, children }: OptionsProps) {
  const errorId = useId();
  return (
    <fieldset
      role={role}
      className={styles.options}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && errorId}
    >
      <legend>{legend}</legend>
      {ownText(children)}
      {error && <p id={errorId}>{error}</p>}
    </fieldset>
  );
}

export function Radios<Values extends TextValues<Values>>({ form, name }: Props<Values>) {
  const { label, error } = form.field(name);
  const choices = form.rules[name]?.choices ?? [];
  return (
    <Options role="radiogroup" legend={label} error={error}>
      {choices.map(([value, text]) => (
        <Choice
          key={value}
          type="radio"
          name={name}
          label={text}
          checked={form.values[name] === value}
          onChange={() => form.change({ [name]: value } as Partial<Values>)}
        />
      ))}
    </Options>
  );
}

/** A titled card of fields, in two columns where there is room. */
export const FieldCard = ({ title, children }: { title: string; children: ReactNode }) => (
  <Card className={styles.card}>
    <h2>{title}</h2>
    <div className={styles.fields}>{children}</div>
  </Card>
);
