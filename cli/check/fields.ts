// The app's schemas forgive a field that is absent, and some that are unreadable, so that a screen
// still shows. Before going live, those are worth hearing about.
import * as v from 'valibot';
import { listIn } from '../../src/adapters/http/list-replies';
import { fieldsIn } from '../../src/adapters/http/payload';
import { isBlank, isRecord } from '../../src/adapters/http/schema';

export interface Fields {
  [name: string]: Field;
}

/** `true`: has to be there. A list or a map holds the fields of its rows; one row may come bare. */
type Field = true | v.GenericSchema | Fields | [Fields] | Map<'*', Fields>;

export const present = (names: string): Fields =>
  Object.fromEntries(names.match(/\S+/g)?.map((name) => [name, true]) ?? []);

export const keyed = (fields: Fields): Field => new Map([['*', fields]]);

const isSchema = (field: Field): field is v.GenericSchema => isRecord(field) && '~run' in field;

function rowsIn(value: unknown, fields: Fields): unknown[] {
  if (!isRecord(value) || Object.keys(fields).some((name) => name in value)) return [value];
  return Object.values(value);
}

/** `values` holds the same field of every row. A field is missing only if no row has it. */
function problemsOf(values: unknown[], field: Field, at: string): string[] {
  const filled = values.filter((value) => !isBlank(value));
  if (field === true || !filled.length) return [];
  if (isSchema(field)) {
    const [issue] = filled.flatMap((value) => v.safeParse(field, value).issues ?? []);
    return issue ? [`${at}: ${issue.type === 'check' ? issue.message : 'unreadable'}`] : [];
  }
  if (Array.isArray(field) || field instanceof Map) {
    const [fields = {}] = field.values();
    const rows = filled.flatMap((value) => rowsIn(value, fields));
    return problemsOf(rows, fields, at);
  }
  if (!filled.every(isRecord)) return [`${at || 'the reply'}: expected Object`];
  return Object.entries(field).flatMap(([name, inner]) => {
    const path = at ? `${at}.${name}` : name;
    // PHP code tends to leave out a map that has nothing in it.
    if (!filled.some((row) => name in row)) return inner instanceof Map ? [] : [`${path}: missing`];
    const inEachRow = filled.map((row) => row[name]);
    return problemsOf(inEachRow, inner, path);
  });
}

export type ReplyFields = Fields | [Fields];

export function fieldProblems(body: unknown, fields: ReplyFields, under?: string): string[] {
  if (Array.isArray(fields))
    return problemsOf([listIn(body, { name: under })], fields, under ?? '');
  const payload = fieldsIn(body);
  const bare = under && isRecord(payload) && under in payload ? payload[under] : payload;
  return problemsOf([bare], fields, '');
}
