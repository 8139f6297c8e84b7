import type { ReactNode } from 'react';
import { keysIn } from '../../domain/schedules/plan-form';
import { ownText } from '../kit/controls/own-text';
import type { Fields } from '../kit/form/use-form';
import styles from './form.module.css';

/** The props of the checkbox for each item of a list that a form keeps as lines. */
export function ticksOf<Name extends string>(form: Fields<Record<Name, string>>, name: Name) {
  const ticked = new Set(keysIn(form.values[name]));
  const change = (items: string[]) =>
    form.change({ [name]: items.join('\n') } as Record<Name, string>);
  return (item: string) =>
    ({
      type: 'checkbox',
      checked: ticked.has(item),
      onChange: () =>
        change(ticked.has(item) ? [...ticked].filter((one) => one !== item) : [...ticked, item]),
    }) as const;
}

interface Props {
  field: { id: string; label: string; error: string | undefined };
  children: ReactNode;
}

/** Checkboxes that are one field of a form, with its problem. */
export const TickGroup = ({ field: { id, label, error }, children }: Props) => (
  <fieldset
    id={id}
    tabIndex={-1}
    data-faulty={error}
    aria-describedby={error && `${id}-error`}
    className={styles.group}
  >
    <legend>{label}</legend>
    {error && (
      <p id={`${id}-error`} className={styles.error}>
        {error}
      </p>
    )}
    {ownText(children)}
  </fieldset>
);
