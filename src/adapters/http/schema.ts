import * as v from 'valibot';
import { Failure } from '../../domain/failure';

export type Schema<T> = v.GenericSchema<unknown, T>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** An optional part: absent, null and empty all read as null. */
export const maybe = <T>(schema: Schema<T>) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) =>
        value === '' || (Array.isArray(value) && !value.length) ? null : value,
      ),
      v.nullable(schema),
    ),
    null,
  );

// One check each: a union builds an error for every option that it tries, 200,000 times in a fleet.
const scalar = v.custom<string | number>(
  (value) => typeof value === 'string' || typeof value === 'number',
  'text or a number',
);
const FLAGS = new Set<unknown>([true, 1, '1', 'true', false, 0, '0', 'false', '']);

export const id = v.pipe(scalar, v.transform(String), v.nonEmpty());
export const text = v.nullish(v.pipe(scalar, v.transform(String)), '');
export const number = v.pipe(id, v.transform(Number), v.finite());
export const flag = v.nullish(
  v.pipe(
    v.custom((value) => FLAGS.has(value), 'true, false, 1 or 0'),
    v.transform((value) => value === 'true' || Number(value) === 1),
  ),
  false,
);

/** Seconds since the epoch, from a number or an ISO time. */
export const epochS = v.union([
  number,
  v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\d/),
    v.transform((time) => Date.parse(time) / 1000),
    v.finite(),
  ),
]);

/** An address that is safe to load or link to: on the web, or on this site. */
export const webAddress = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^(https?:\/\/|[^:/?#]*([/?#]|$))/i),
);

const describe = (issues: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]], within?: string) => {
  const field = [within, v.getDotPath(issues[0])].filter(Boolean).join('.');
  // The value is left out: it could be a token or somebody's address.
  const { type, message, expected } = issues[0];
  return `${field || 'the reply'}: expected ${type === 'custom' ? message : (expected ?? type)}`;
};

// Parsing is synchronous, so the rows that one reply drops can be collected here.
let dropped: string[] = [];

const entriesOf = <T>(schema: Schema<T>) =>
  v.pipe(
    v.custom<object>(isRecord, 'a list'),
    v.rawTransform<object, [string, T][]>(({ dataset, addIssue }) => {
      const all = Object.entries(dataset.value);
      const kept = all.flatMap(([key, row]): [string, T][] => {
        const result = v.safeParse(schema, row);
        if (result.success) return [[key, result.output]];
        dropped.push(describe(result.issues, key));
        return [];
      });
      // With no row left, "you have none" would be untrue.
      if (all.length && !kept.length) addIssue({ expected: 'at least one readable row' });
      return kept;
    }),
  );

/** A list, which PHP sends as an object when it has gaps. A malformed row is dropped. */
export const rows = <T>(schema: Schema<T>) =>
  v.pipe(
    entriesOf(schema),
    v.transform((entries) => entries.map(([, row]) => row)),
  );

/** A map, which PHP sends as `[]` when it is empty. A malformed row is dropped. */
export const keyedRows = <T>(schema: Schema<T>) =>
  v.pipe(
    v.nullable(entriesOf(schema), []),
    v.transform((entries) => new Map(entries)),
  );

const unwrap = (body: unknown): unknown =>
  isRecord(body) && isRecord(body.data) ? unwrap(body.data) : body;

/** A payload that comes bare, or under `data`. */
export const enveloped = <T>(schema: Schema<T>) => v.pipe(v.unknown(), v.transform(unwrap), schema);

/** Reads a reply, and names each field that did not fit. */
export function inspectReply<T>(schema: Schema<T>, body: unknown) {
  dropped = [];
  const result = v.safeParse(schema, body);
  return { result, problems: result.success ? dropped : [...dropped, describe(result.issues)] };
}

export function parseReply<T>(schema: Schema<T>, body: unknown): T {
  const { result, problems } = inspectReply(schema, body);
  if (problems.length) console.warn('Unreadable parts in a reply', problems.slice(0, 10));
  if (!result.success) throw new Failure('bad-reply', { body });
  return result.output;
}
