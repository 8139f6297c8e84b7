import { Search } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './field.module.css';
import { classNames } from './layout';
import { ownText } from './own-text';

interface FieldProps {
  label: string;
  /** Advice that does not block. */
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  id?: string;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
}

function Field({
  label,
  hint,
  error,
  className,
  id,
  control,
}: FieldProps & { control: (props: ControlProps) => ReactElement }) {
  const ownId = useId();
  const describedBy = classNames(error && `${ownId}-error`, Boolean(hint) && `${ownId}-hint`);
  return (
    <div className={classNames(styles.field, error && styles.invalid, className)}>
      <label htmlFor={id ?? ownId}>{label}</label>
      {control({
        id: id ?? ownId,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy || undefined,
      })}
      {error && (
        <p id={`${ownId}-error`} className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${ownId}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

function split<Props extends FieldProps>({ label, hint, error, className, id, ...rest }: Props) {
  return [{ label, hint, error, className, id }, rest] as const;
}

export function TextField(props: FieldProps & ComponentProps<'input'>) {
  const [field, rest] = split(props);
  return <Field {...field} control={(control) => <input {...rest} {...control} />} />;
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const [field, rest] = split(props);
  return (
    <Field
      {...field}
      control={(control) => <textarea rows={4} dir="auto" {...rest} {...control} />}
    />
  );
}

export function SelectField(props: FieldProps & ComponentProps<'select'>) {
  const [field, rest] = split(props);
  return <Field {...field} control={(control) => <select {...rest} {...control} />} />;
}

/** A checkbox or radio button, with its whole row as the target. */
export function Choice({
  label,
  className,
  ...rest
}: { label: ReactNode; type: 'checkbox' | 'radio' } & ComponentProps<'input'>) {
  return (
    <label className={classNames(styles.choice, className)}>
      <input {...rest} />
      <span dir="auto">{label}</span>
    </label>
  );
}

export function ChoiceGroup({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {ownText(children)}
    </fieldset>
  );
}

export function SearchField({
  label,
  className,
  ...rest
}: { label: string } & ComponentProps<'input'>) {
  return (
    <div className={classNames(styles.search, className)}>
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        {...rest}
        className={styles.control}
      />
    </div>
  );
}
