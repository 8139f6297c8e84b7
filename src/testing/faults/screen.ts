// Testing Library's queries would take most of the matrix's time.
import { fireEvent } from '@testing-library/react';

/** What a user sees and does in one part of the document. */
export function screenIn(root: () => HTMLElement) {
  const pageText = (): string => root().textContent;

  function find(selector: string, name: string): HTMLElement {
    const within = root().querySelector('dialog') ?? root();
    const found = [...within.querySelectorAll<HTMLElement>(selector)].find((element) =>
      (element.getAttribute('aria-label') ?? element.textContent).trim().startsWith(name),
    );
    if (!found) throw new Error(`No ${selector} named "${name}" in: ${pageText()}`);
    return found;
  }

  const field = (label: string) =>
    (find('label', label) as HTMLLabelElement).control as HTMLInputElement;

  return {
    pageText,
    field,
    shows: (text: string) => (): boolean => pageText().includes(text),
    holds: (selector: string) => (): boolean =>
      root().matches(selector) || !!root().querySelector(selector),
    press: (name: string) => () => void fireEvent.click(find('button', name)),
    choose: (label: string) => () => void fireEvent.click(field(label)),
    type: (values: Record<string, string>) => () =>
      Object.entries(values).forEach(([label, value]) =>
        fireEvent.change(field(label), { target: { value } }),
      ),
    submit(): void {
      const form = root().querySelector('dialog form') ?? root().querySelector('form');
      if (!form) throw new Error(`No form in: ${pageText()}`);
      fireEvent.submit(form);
    },
  };
}

export const { pageText, field, shows, holds, press, choose, type, submit } = screenIn(
  () => document.body,
);
