import { lengthProblem } from '../text';

export const LONG_TEXT_LIMIT = 2000;

/** A form's values are all text, so that they can be kept as a draft and sent as an e-mail. */
export type TextValues<Values> = Record<keyof Values, string>;
export type Choices = (readonly [value: string, label: string])[];

export interface FieldRule {
  label: string;
  isRequired?: boolean;
  limit?: number;
  choices?: Choices;
  /** Asked only about a filled field. */
  check?: (text: string) => string | null;
}

export type FormRules<Values> = Record<keyof Values, FieldRule>;
export type Problems<Values> = Partial<Record<keyof Values, string>>;

const namesOf = <Values extends object>(values: Values) => Object.keys(values) as (keyof Values)[];

export const choiceLabel = ({ choices }: FieldRule, text: string) =>
  choices?.find(([value]) => value === text)?.[1];

function problemWith(rule: FieldRule, text: string): string | null {
  if (!text) return rule.isRequired ? `${rule.label} is required` : null;
  if (rule.choices && !choiceLabel(rule, text)) return `${rule.label} must be one of the choices`;
  return lengthProblem(rule.label, text, rule.limit) ?? rule.check?.(text) ?? null;
}

export const problemsIn = <Values extends TextValues<Values>>(
  rules: FormRules<Values>,
  values: Values,
) =>
  Object.fromEntries(
    namesOf(rules)
      .map((name) => [name, problemWith(rules[name], values[name].trim())])
      .filter(([, problem]) => problem),
  ) as Problems<Values>;

export const trimmed = <Values extends TextValues<Values>>(values: Values) =>
  Object.fromEntries(namesOf(values).map((name) => [name, values[name].trim()])) as Values;

export const changesIn = <Values extends TextValues<Values>>(values: Values, saved: Values) =>
  Object.fromEntries(
    namesOf(values)
      .filter((name) => values[name].trim() !== saved[name].trim())
      .map((name) => [name, values[name]]),
  ) as Partial<Values>;

/** The filled fields, for a person to read. */
export const asLines = <Values extends TextValues<Values>>(
  rules: FormRules<Values>,
  values: Values,
): string[] =>
  namesOf(rules).flatMap((name) => {
    const text = values[name].trim();
    return text ? [`${rules[name].label}: ${choiceLabel(rules[name], text) ?? text}`] : [];
  });

export const emailProblem = (text: string): string | null =>
  /^[^\s@]+@[^\s@]+$/.test(text) ? null : 'Enter an e-mail address with one @ and no spaces';

export const phoneProblem = (text: string): string | null =>
  text.replace(/\D/g, '').length >= 7 ? null : 'Enter a phone number with at least 7 digits';
