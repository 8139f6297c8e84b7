// The parts of a reply's schema. Only `id` and `number` can fail: every other field has a default.
import * as v from 'valibot';
import { Failure } from '../../domain/shared/failure';

export type Schema<T> = v.GenericSchema<unknown, T>;

type Issue = v.BaseIssue<unknown>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** PHP has many ways to say "nothing". */
export const isBlank = (value: unknown): boolean =>
  value == null || value === '' || value === false || (Array.isArray(value) && !value.length);

/** PHP's idea of truth, except that the word "false" is taken as meant. */
export const isTruthy = (value: unknown): boolean =>
  isRecord(value)
    ? Object.keys(value).length > 0
    : Boolean(value) && value !== '0' && value !== 'false';

// Parsing is synchronous, so the state of the one reading under way can live here.
let reading = { isStrict: false, problems: [] as string[] };

const expectedBy = ({ type, message, expected }: Issue) =>
  type === 'custom' || type === 'raw_transform' ? message : (expected ?? type);

/** The value is left out: it could be a token or somebody's address. */
export function noteProblems(issues: Issue[], within?: string): void {
  for (const issue of issues) {
    const field = [within, v.getDotPath(issue)].filter(Boolean).join('.');
    reading.problems.push(`${field || 'the reply'}: expected ${expectedBy(issue)}`);
  }
}

/**
 * A field that may be absent, and whose value is read by `run`. It is one step where a pipe of
 * valibot's is four, and a fleet has 100,000 fields.
 */
const field = <T>(run: (value: unknown, config: v.Config<Issue>) => v.OutputDataset<T, Issue>) =>
  ({
    ...v.optional(v.unknown(), null),
    '~run': ({ value }: v.UnknownDataset, config: v.Config<Issue>) => run(value, config),
  }) as unknown as v.OptionalSchema<Schema<T>, null>;

/** A field that reads as `blank` when it is absent, empty or unreadable. */
const orElse = <T, Blank>(schema: Schema<T>, blank: Blank) =>
  field<T | Blank>((value, config) => {
    if (isBlank(value)) return { typed: true, value: blank };
    const plain = plainValue(schema, value);
    if (plain !== undefined) return { typed: true, value: plain as T };
    const read = schema['~run']({ value }, config);
    return read.issues && !reading.isStrict ? { typed: true, value: blank } : read;
  });

/** What `schema` would give, for the usual values that need no checking. */
function plainValue(schema: unknown, value: unknown): unknown {
  if (typeof value === 'string') return schema === id ? value : undefined;
  if (!Number.isFinite(value)) return undefined;
  if (schema === id) return String(value);
  return schema === number || schema === epochS ? value : undefined;
}

/**
 * `v.object`, for a fleet's rows. Valibot adds an output's fields one by one, which turns a wide
 * row into a hash table. A row that has a fault is left to it, to say where.
 */
export function wideObject<Entries extends v.ObjectEntries>(entries: Entries) {
  const [object, keys] = [v.object(entries), Object.keys(entries)];
  const [schemas, shape] = [Object.values(entries), { ...entries }];
  function run(dataset: v.UnknownDataset, config: v.Config<Issue>) {
    const value: Record<string, unknown> = { ...shape };
    const row = dataset.value;
    const isSound =
      isRecord(row) &&
      keys.every((key, index) => {
        const read = schemas[index]?.['~run']({ value: row[key] }, config);
        value[key] = read?.value;
        return !read?.issues;
      });
    return isSound ? { typed: true, value } : object['~run'](dataset, config);
  }
  return { ...object, '~run': run } as typeof object;
}

export const maybe = <T>(schema: Schema<T>) => orElse(schema, null);

// One check: a union builds an error for every option that it tries, 200,000 times in a fleet.
const scalar = v.custom<string | number>(
  (value) => typeof value === 'string' || typeof value === 'number',
  'text or a number',
);

export const id = v.pipe(scalar, v.transform(String), v.nonEmpty());
export const number = v.pipe(id, v.transform(Number), v.finite());
export const text = orElse(id, '');
export const flag = field((value) => ({ typed: true, value: isTruthy(value) }));

/** A time without a zone is UTC. Left to itself, the browser would read it in its own zone. */
const withZone = (time: string) =>
  time.replace(
    /[ T](\d\d:[\d:.]+) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/,
    (_, clock, hours, minutes = '00') => `T${clock}${hours ? `${hours}:${minutes}` : 'Z'}`,
  );

/** Seconds since the epoch, from a number, or an ISO or SQL time. */
export const epochS = v.union([
  number,
  v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\d/),
    v.transform((time) => Date.parse(withZone(time)) / 1000),
    v.finite(),
  ),
]);

/** An address that is safe to load or link to: on the web, or on this site. */
export const webAddress = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^(https?:\/\/|[^:/?#]*([/?#]|$))/i),
);

/** Reads a reply, and names what did not fit. A strict reading lets no field take its default. */
export function inspectReply<T>(schema: Schema<T>, body: unknown, { isStrict = false } = {}) {
  reading = { isStrict, problems: [] };
  const result = v.safeParse(schema, body);
  noteProblems(result.issues ?? []);
  reading.isStrict = false;
  return { result, problems: reading.problems };
}

export function parseReply<T>(schema: Schema<T>, body: unknown): T {
  const { result, problems } = inspectReply(schema, body);
  if (problems.length) console.warn('Unreadable parts in a reply', problems.slice(0, 10));
  if (!result.success) throw new Failure('bad-reply', { body, isMisfit: true });
  return result.output;
}
