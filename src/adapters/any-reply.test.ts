import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../testing/properties';
import { inspectReply } from './http/schema';

const modules = import.meta.glob(['./*/http-*.ts', './*/*-replies.ts', '!**/*.test.ts'], {
  eager: true,
});
const schemas = Object.values(modules)
  .flatMap(Object.entries)
  .filter(([name]) => name.endsWith('Reply'));

// Random names would never get past a schema's first field.
const NAMES =
  'data id name code title file email user players votes locations location_zone_id playerTypeId contactId items links positive negative csrf access_token success'.split(
    ' ',
  );
const { reply } = fc.letrec((tie) => ({
  reply: fc.dictionary(fc.constantFrom(...NAMES), tie('value'), { maxKeys: 8 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.jsonValue({ maxDepth: 0 }),
    tie('reply'),
    fc.array(tie('value'), { maxLength: 2 }),
  ),
}));

it.each(schemas)('%s either reads a reply or names what does not fit', (_, schema) => {
  holdsForAll(
    fc.property(fc.oneof(reply, fc.jsonValue()), (body) => {
      const { result, problems } = inspectReply(schema, body);
      expect(result.success || problems.length > 0).toBe(true);
    }),
    60,
  );
});
