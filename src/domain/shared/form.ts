import { lengthProblem } from './text';

/** A form holds text and ticks alone, so that any of it can be kept as a draft. */
export type FormValues<Values> = Record<keyof Values, string | boolean>;
export type TextValues<Values> = Record<keyof Values, string>;
export type Choices = (readonly [value: string, label: string])[];

export interface FieldRule {
  label: string;
  isRequired?: boolean;
  /** In place of "… is required". */
  missing?: string;
  limit?: number;
  choices?: Choices;
  /** Between the items of a list, in which two people's ticks are merged. */
  separator?: string;
  /** What is checked and sent of the typed text. By default, that is trimmed. */
  clean?: (typed: string) => string;
  /** Asked only about a filled field. */
  check?: (text: string) => string | null;
  /** Found by looking beyond the field's own text. */
  problem?: string | null;
}

export type AllRules<Values> = Record<keyof Values, FieldRule>;
/** A field that is not shown has no rule. */
export type FormRules<Values> = Partial<AllRules<Values>>;
/** In the order of the rules. */
export type Problems<Values> = Partial<Record<keyof Values, string>>;

export const namesOf = <Values extends object>(values: Values) =>
  Object.keys(values) as (keyof Values & string)[];

export const mapFields = <Values extends object, Result>(
  values: Values,
  change: (name: keyof Values & string) => Result,
) =>
  Object.fromEntries(namesOf(values).map((name) => [name, change(name)])) as Record<
    keyof Values,
    Result
  >;

export const pickFields = <Values extends object>(
  values: Values,
  isWanted: (name: keyof Values & string) => unknown,
) =>
  Object.fromEntries(
    namesOf(values)
      .filter(isWanted)
      .map((name) => [name, values[name]]),
  ) as Partial<Values>;

/** The fields of anything that have the names and the types of those in `blank`. */
export const fieldsIn = <Values extends object>(source: unknown, blank: Values) =>
  pickFields<Values>(
    Object(source),
    (name) => name in blank && typeof Object(source)[name] === typeof blank[name],
  );

export const required = (label: string): FieldRule => ({ label, isRequired: true });

export const allRequired = <Field extends string>(labels: Record<Field, string>) =>
  mapFields(labels, (name) => required(labels[name]));

export const blankFields = <Field extends string>(labels: Record<Field, string>) =>
  mapFields(labels, () => '');

/** For a password, which is never trimmed. */
export const asTyped = (typed: string): string => typed;

export const choiceLabel = ({ choices }: FieldRule, text: string) =>
  choices?.find(([value]) => value === text)?.[1];

/** The values as they are checked and sent. */
export const cleaned = <Values extends FormValues<Values>>(
  values: Values,
  rules: FormRules<Values> = {},
) =>
  mapFields(values, (name) => {
    const value = values[name];
    return typeof value === 'string' ? (rules[name]?.clean?.(value) ?? value.trim()) : value;
  }) as Values;

function problemWith(rule: FieldRule, text: string): string | null {
  if (!text) return rule.isRequired ? (rule.missing ?? `${rule.label} is required`) : null;
  if (rule.choices && !choiceLabel(rule, text)) return `${rule.label} must be one of the choices`;
  return lengthProblem(rule.label, text, rule.limit) ?? rule.check?.(text) ?? null;
}

export function problemsIn<Values extends FormValues<Values>>(
  rules: FormRules<Values>,
  typed: Values,
): Problems<Values> {
  const values = cleaned(typed, rules);
  const found = mapFields(rules, (name) => {
    const rule = rules[name];
    return rule && (problemWith(rule, String(values[name])) ?? rule.problem);
  });
  return pickFields(found, (name) => found[name]) as Problems<Values>;
}

/** The fields that differ by more than white space at their ends. */
export function changesIn<Values extends FormValues<Values>>(
  values: Values,
  saved: Values,
): Partial<Values> {
  const [now, before] = [cleaned(values), cleaned(saved)];
  return pickFields(values, (name) => now[name] !== before[name]);
}

export const isEmail = (text: string): boolean => /^[^\s@]+@[^\s@]+$/.test(text);

export const emailProblem = (text: string): string | null =>
  isEmail(text) ? null : 'Enter an e-mail address with one @ and no spaces';

export const phoneProblem = (text: string): string | null =>
  text.replace(/\D/g, '').length >= 7 ? null : 'Enter a phone number with at least 7 digits';
