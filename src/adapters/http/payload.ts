// Where in a reply its payload is: bare or under `data`, with or without a name of its own.
import * as v from 'valibot';
import type { Rows } from '../../domain/listing';
import { isBlank, isRecord, maybe, noteProblems, type Schema } from './schema';

const from = <T>(find: (body: unknown) => unknown, schema: Schema<T>) =>
  v.pipe(v.unknown(), v.transform(find), schema);

/** The fields of every layer, the innermost winning. A `data` that is plain text is no payload. */
export function fieldsIn(body: unknown): unknown {
  if (!isRecord(body) || isBlank(body.data)) return body;
  const { data, ...outer } = body;
  const inner = fieldsIn(data);
  return isRecord(inner) ? { ...outer, ...inner } : inner;
}

/** A record of fields. */
export const enveloped = <T>(schema: Schema<T>) => from(fieldsIn, schema);

/** A record under its name, or without one. */
export const named = <T>(name: string, schema: Schema<T>) =>
  enveloped(from((body) => (isRecord(body) && name in body ? fieldsIn(body[name]) : body), schema));

function entriesOf<T>(schema: Schema<T>, list: object): [string, T][] {
  return Object.entries(list).flatMap(([key, row]): [string, T][] => {
    const { success, output, issues } = v.safeParse(schema, row);
    if (success) return [[key, output]];
    noteProblems(issues, key);
    return [];
  });
}

/** PHP sends a list with gaps as an object, and an empty map as `[]`. */
const collection = v.custom<object>(isRecord, 'a list');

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

const isNumbered = (keys: string[]) => keys.length > 0 && keys.every((key) => /^\d+$/.test(key));

interface Place {
  name?: string;
  /** A field that every row has, for a call that may send one row in place of a list. */
  rowMark?: string;
}

export function listIn(body: unknown, { name, rowMark }: Place): unknown {
  if (isBlank(body)) return [];
  if (!isRecord(body) || Array.isArray(body)) return body;
  if (rowMark && rowMark in body) return [body];
  if (name && name in body) return listIn(body[name], { rowMark });
  if ('data' in body) return listIn(body.data, { name, rowMark });
  return !name || isNumbered(Object.keys(body)) ? body : null;
}

/** The list that a reply is about. A row without an identity is dropped, and counted. */
export const rows = <T>(schema: Schema<T>, place: Place = {}) =>
  from(
    (body) => listIn(body, place),
    v.pipe(
      collection,
      v.transform((list): Rows<T> => {
        const kept = entriesOf(schema, list).map(([, row]) => row);
        return { rows: kept, unreadable: Object.keys(list).length - kept.length };
      }),
    ),
  );

/** A reply that is about several lists. The first must be there, and the others may be left out. */
export const lists = <Entries extends v.ObjectEntries>(entries: Entries) =>
  enveloped(
    from((fields) => {
      const [first = '', ...others] = Object.keys(entries);
      if (!isRecord(fields) || isBlank(fields)) return fields;
      const isEmpty = 'data' in fields && isBlank(fields.data);
      const absent = (isEmpty ? [first, ...others] : others).map((name) => [name, []]);
      return { ...Object.fromEntries(absent), ...fields };
    }, v.object(entries)),
  );
