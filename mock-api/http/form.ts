import * as v from 'valibot';
import { invalid, type FieldErrors } from './refusal';

/** Keys stay flat, brackets and all. A repeated key, or one that ends in `[]`, holds a list. */
export type Fields = Record<string, string | string[]>;

export const PHP_MAX_INPUT_VARS = 1000;

function collect(pairs: [string, string][], isList: (key: string, seen: boolean) => boolean) {
  const fields = new Map<string, string | string[]>();
  for (const [key, value] of pairs) {
    const earlier = fields.get(key);
    fields.set(key, isList(key, earlier !== undefined) ? [earlier ?? [], value].flat() : value);
  }
  return Object.fromEntries(fields);
}

export const fieldsAsSent = (encoded: string): Fields =>
  collect([...new URLSearchParams(encoded)], (key, seen) => seen || key.endsWith('[]'));

/** PHP drops fields past its limit without a word, and keeps only the last of a repeated key. */
export const fieldsAsPhpReads = (encoded: string): Fields =>
  collect([...new URLSearchParams(encoded)].slice(0, PHP_MAX_INPUT_VARS), (key) =>
    key.endsWith('[]'),
  );

const upTo = (limit: number) =>
  v.maxLength<string, number, string>(limit, `may not be longer than ${limit} characters`);

export const filledText = (limit: number) =>
  v.pipe(
    v.string(),
    v.check((value) => value.trim() !== '', 'is required'),
    upTo(limit),
  );
export const optionalText = (limit = 255) => v.optional(v.pipe(v.string(), upTo(limit)), '');

export const text = v.pipe(
  filledText(255),
  v.notValues(['undefined', '[object Object]'], 'holds a value that was never filled in'),
);
export const email = v.pipe(text, v.regex(/^[^\s@]+@[^\s@]+$/, 'must be a valid email address'));
export const integer = v.pipe(
  v.string(),
  v.regex(/^\d+$/, 'must be an integer'),
  v.transform(Number),
);
export const calendarDate = v.pipe(v.string(), v.isoDate('must be a date, as YYYY-MM-DD'));
export const twoLetters = v.pipe(v.string(), v.regex(/^[A-Z]{2}$/, 'must be a two-letter code'));
export const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  v.picklist(choices, `must be one of: ${choices.join(', ')}`);
export const flag = v.pipe(
  oneOf(['0', '1']),
  v.transform((value) => value === '1'),
);

function complaint(issue: v.BaseIssue<unknown>): string {
  if (issue.type !== 'strict_object') return issue.message;
  return issue.expected === 'never' ? 'is not part of this call' : 'is required';
}

/** Refuses unknown fields as well as faulty ones, so that a misspelt name cannot slip through. */
export function read<Entries extends v.ObjectEntries>(fields: Fields, entries: Entries) {
  const result = v.safeParse(v.strictObject(entries), fields, { abortPipeEarly: true });
  if (result.success) return result.output;

  const errors: FieldErrors = Object.fromEntries(
    result.issues.map((issue) => {
      const key = String(issue.path?.[0]?.key);
      return [key, [`The ${key.replaceAll('_', ' ')} field ${complaint(issue)}.`]];
    }),
  );
  throw invalid(errors);
}
