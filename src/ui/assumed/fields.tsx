import { useId, type ComponentProps, type ReactNode } from 'react';
import { LONG_TEXT_LIMIT, type TextValues } from '../../domain/assumed/form-rules';
import { Choice, SelectField, TextArea, TextField } from '../kit/field';
import { Card } from '../kit/layout';
import styles from './form.module.css';
import type { AssumedForm } from './use-assumed-form';

interface Props<Values extends TextValues<Values>> {
  form: AssumedForm<Values>;
  name: keyof Values & string;
}

interface FieldProps extends Pick<
  ComponentProps<'input'>,
  'type' | 'autoComplete' | 'inputMode' | 'min'
> {
  hint?: string;
  rows?: number;
  /** Takes a whole row of its `Fields`. */
  isWide?: boolean;
  /** The fields that make no sense once this one has changed. */
  clears?: string[];
}

/** The control that a field's rule calls for. */
export function Field<Values extends TextValues<Values>>(props: Props<Values> & FieldProps) {
  const { form, name, isWide, clears = [], rows = 3, hint, ...input } = props;
  const { label, isRequired, choices, limit } = form.rules[name];
  const cleared = Object.fromEntries(clears.map((other) => [other, '']));
  const shared = {
    name,
    hint,
    label: isRequired || form.isUnread ? label : `${label} (optional)`,
    required: isRequired,
    value: form.values[name],
    error: form.errorAt(name),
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
      {children}
      {error && <p id={errorId}>{error}</p>}
    </fieldset>
  );
}

export function Radios<Values extends TextValues<Values>>({ form, name }: Props<Values>) {
  const { label, choices = [] } = form.rules[name];
  return (
    <Options role="radiogroup" legend={label} error={form.errorAt(name)}>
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
export const Fields = ({ title, children }: { title: string; children: ReactNode }) => (
  <Card className={styles.card}>
    <h2>{title}</h2>
    <div className={styles.fields}>{children}</div>
  </Card>
);
