import type { FieldRule } from './form';

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits in a run from zero to nine. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (isDigit(code - below - 1)) below++;
  return String(below % 10);
}

/** Wide digits, and those of other scripts, as 0 to 9. */
export const plainDigits = (text: string): string =>
  text.normalize('NFKC').replace(/(?!\d)\p{Nd}/gu, plainDigit);

/** The rule of a field that holds a number, a postal code or the like. */
export const numeric = (rule: FieldRule): FieldRule => ({
  ...rule,
  clean: (typed) => plainDigits(typed).trim(),
});

export const withNumeric = <Name extends string>(
  rules: Record<Name, FieldRule>,
  ...names: NoInfer<Name>[]
): Record<Name, FieldRule> => ({
  ...rules,
  ...Object.fromEntries(names.map((name) => [name, numeric(rules[name])])),
});
