import { lengthProblem } from '../text';

/** Something that keeps a form from being sent, and the field where it is put right. */
export interface Problem {
  field: string;
  message: string;
}

export const problemAt = (field: string, message: string | null): Problem[] =>
  message ? [{ field, message }] : [];

/** Presence and length, for each field that has a label. White space alone is absent. */
export const textProblems = <Field extends string>(
  values: Record<NoInfer<Field>, string>,
  labels: Record<Field, string>,
): Problem[] =>
  (Object.keys(labels) as Field[]).flatMap((field) => {
    const [label, text] = [labels[field], values[field].trim()];
    return problemAt(field, text ? lengthProblem(label, text) : `${label} is required`);
  });

export const blankFields = <Field extends string>(labels: Record<Field, string>) =>
  Object.fromEntries(Object.keys(labels).map((field) => [field, ''])) as Record<Field, string>;

export const trimmed = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [
      field,
      typeof value === 'string' ? value.trim() : value,
    ]),
  ) as Fields;

export const differs = <Fields extends object>(fields: Fields, blank: Fields): boolean =>
  (Object.keys(blank) as (keyof Fields)[]).some((field) => fields[field] !== blank[field]);
