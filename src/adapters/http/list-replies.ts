import * as v from 'valibot';
import type { Rows } from '../../domain/shared/listing';
import { collection, entriesOf, enveloped, foundBy } from './payload';
import { isBlank, isRecord, type Schema } from './schema';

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
  foundBy(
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
    foundBy((fields) => {
      const [first = '', ...others] = Object.keys(entries);
      if (!isRecord(fields) || isBlank(fields)) return fields;
      const isEmpty = 'data' in fields && isBlank(fields.data);
      const absent = (isEmpty ? [first, ...others] : others).map((name) => [name, []]);
      return { ...Object.fromEntries(absent), ...fields };
    }, v.object(entries)),
  );
