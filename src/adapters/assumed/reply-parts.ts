import * as v from 'valibot';
import { enveloped, epochS, isRecord, maybe, text, type Schema } from '../http/schema';
import type { WireNames } from './assumed-writer';

/** A payload under its name, or without one. */
export const named = <T>(name: string, schema: Schema<T>) =>
  enveloped(
    v.pipe(
      v.unknown(),
      v.transform((body) => (isRecord(body) && name in body ? body[name] : body)),
      schema,
    ),
  );

/** A form's values, from the same table of names that sends them back. */
export function textsAt<Values, Input extends Record<string, unknown>>(names: WireNames<Values>) {
  return v.rawTransform<Input, Record<keyof Values, string>>(({ dataset, addIssue }) => {
    const values = Object.entries<string>(names).map(([name, wire]) => {
      const result = v.safeParse(text, dataset.value[wire]);
      if (!result.success) addIssue({ expected: `text at ${wire}` });
      return [name, result.output];
    });
    return Object.fromEntries(values) as Record<keyof Values, string>;
  });
}

/** An unreadable date is no reason to lose the row. */
export const dated = v.fallback(maybe(epochS), null);
