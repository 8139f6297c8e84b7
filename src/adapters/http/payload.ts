// Where in a reply its payload is: bare or under `data`, with or without a name of its own.
import * as v from 'valibot';
import { isBlank, isRecord, maybe, noteProblems, type Schema } from './schema';

export const foundBy = <T>(find: (body: unknown) => unknown, schema: Schema<T>) =>
  v.pipe(v.unknown(), v.transform(find), schema);

/** The fields of every layer, the innermost winning. A `data` that is plain text is no payload. */
export function fieldsIn(body: unknown): unknown {
  if (!isRecord(body) || isBlank(body.data)) return body;
  const { data, ...outer } = body;
  const inner = fieldsIn(data);
  return isRecord(inner) ? { ...outer, ...inner } : inner;
}

/** A record of fields. */
export const enveloped = <T>(schema: Schema<T>) => foundBy(fieldsIn, schema);

/** A record under its name, or without one. */
export const named = <T>(name: string, schema: Schema<T>) =>
  enveloped(
    foundBy((body) => (isRecord(body) && name in body ? fieldsIn(body[name]) : body), schema),
  );

export function entriesOf<T>(schema: Schema<T>, list: object): [string, T][] {
  const entries: [string, T][] = [];
  for (const [key, row] of Object.entries(list)) {
    const { success, output, issues } = v.safeParse(schema, row);
    if (success) entries.push([key, output]);
    else noteProblems(issues, key);
  }
  return entries;
}

/** PHP sends a list with gaps as an object, and an empty map as `[]`. */
export const collection = v.custom<object>(isRecord, 'a list');

/** A list inside a row. */
export const items = <T>(schema: Schema<T>) =>
  v.pipe(
    maybe(collection),
    v.transform((list) => entriesOf(schema, list ?? []).map(([, item]) => item)),
  );

/** A map inside a reply. */
export const keyedItems = <T>(schema: Schema<T>) =>
  v.pipe(
    maybe(collection),
    v.transform((map) => new Map(entriesOf(schema, map ?? []))),
  );
