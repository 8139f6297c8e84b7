import { useState, type ChangeEvent } from 'react';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** A form's text values. Spread `field('email')` onto its control. */
export function useForm<Values extends Record<keyof Values, string>>(initial: Values) {
  const [values, setValues] = useState(initial);
  const field = (name: keyof Values & string) => ({
    name,
    value: values[name],
    onChange: ({ target: { value } }: ChangeEvent<Control>) =>
      setValues((before) => ({ ...before, [name]: value })),
  });
  return { values, setValues, field };
}
