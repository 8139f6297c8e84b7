// Testing Library's queries would take most of the matrix's time.
import { fireEvent } from '@testing-library/react';

export const pageText = (): string => document.body.textContent;
export const shows = (text: string) => (): boolean => pageText().includes(text);
export const holds = (selector: string) => (): boolean => !!document.querySelector(selector);

function find(selector: string, name: string): HTMLElement {
  const within = document.querySelector('dialog') ?? document;
  const found = [...within.querySelectorAll<HTMLElement>(selector)].find((element) =>
    (element.getAttribute('aria-label') ?? element.textContent).trim().startsWith(name),
  );
  if (!found) throw new Error(`No ${selector} named "${name}" in: ${pageText()}`);
  return found;
}

export const field = (label: string) =>
  (find('label', label) as HTMLLabelElement).control as HTMLInputElement;

export const press = (name: string) => () => void fireEvent.click(find('button', name));
export const choose = (label: string) => () => void fireEvent.click(field(label));
export const type = (values: Record<string, string>) => () =>
  Object.entries(values).forEach(([label, value]) =>
    fireEvent.change(field(label), { target: { value } }),
  );

export function submit(): void {
  const form = document.querySelector('dialog form') ?? document.querySelector('form');
  if (!form) throw new Error(`No form in: ${pageText()}`);
  fireEvent.submit(form);
}
