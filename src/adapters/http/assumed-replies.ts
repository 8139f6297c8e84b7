import { catchError, throwError, type MonoTypeOperatorFunction } from 'rxjs';
import * as v from 'valibot';
import { asFailure, Failure } from '../../domain/shared/failure';
import type { WireNames } from './assumed-writer';
import { isRecord, text } from './schema';

/** A record with at least one of these fields. Any other would make a blank form. */
export const holding = (names: string[]) =>
  v.custom<Record<string, unknown>>(
    (value) => isRecord(value) && names.some((name) => name in value),
    `one of ${names.join(', ')}`,
  );

/** A form's values, from the same table of names that sends them back. */
export function textsAt<Values, Input extends Record<string, unknown>>(names: WireNames<Values>) {
  return v.rawTransform<Input, Record<keyof Values, string>>(({ dataset, addIssue }) => {
    const values = Object.entries<string>(names).map(([name, wire]) => {
      const result = v.safeParse(text, dataset.value[wire]);
      if (!result.success) addIssue({ message: `text at ${wire}` });
      return [name, result.output];
    });
    return Object.fromEntries(values) as Record<keyof Values, string>;
  });
}

/** Good JSON of another shape means that the guess was wrong, so trying again will not help. */
export const misfitAsAbsent = <T>(): MonoTypeOperatorFunction<T> =>
  catchError((error) => {
    const { kind, details } = asFailure(error);
    const isMisfit = kind === 'bad-reply' && details.isMisfit;
    return throwError(() => (isMisfit ? new Failure('absent', details) : error));
  });
