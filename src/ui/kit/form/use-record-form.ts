import { useEffectEvent, useLayoutEffect } from 'react';
import { catchError, map, of, switchMap, type Observable } from 'rxjs';
import type { Edit } from '../../../domain/shared/edit';
import { asFailure, Failure } from '../../../domain/shared/failure';
import type { FormValues } from '../../../domain/shared/form';
import { clashesIn, merged, rebased, withChoice, withSent } from '../../../domain/shared/merge';
import type { FormOptions } from './form-options';
import { useForm, type FormState } from './use-form';

export interface RecordOptions<Values, Reply> extends Omit<FormOptions<Values, Reply>, 'send'> {
  /** Reads the record as it is now. Without it, the form is an ordinary one. */
  reread?: () => Observable<Values>;
  send: ((values: Values) => Observable<Reply>) | null;
}

function beforeTheWrite(error: unknown): never {
  const { kind, details } = asFailure(error);
  throw new Failure(kind, { ...details, isUnapplied: true });
}

/** A form for a record that others can change too. Their changes are kept, and a clash is asked about. */
export function useRecordForm<Values extends FormValues<Values>, Reply>(
  options: RecordOptions<Values, Reply>,
) {
  const { reread, send, onSent } = options;

  function valuesToSave(mine: Values, edit: Edit<Values>): Observable<Values> {
    if (!reread) return of(mine);
    // Noted before the read as well, since the form may have gone by the time of the write.
    form.setEdit(withSent(edit, mine));
    return reread().pipe(
      catchError(beforeTheWrite),
      map((latest) => {
        form.accept(latest);
        const values = merged(edit, latest, form.rulesFor);
        form.setEdit(withSent(rebased(edit, latest, form.rules), values));
        return values;
      }),
    );
  }

  const form: FormState<Values> = useForm<Values, { reply: Reply; values: Values }>({
    staysOpen: !onSent,
    ...options,
    send:
      send &&
      ((mine, edit) =>
        valuesToSave(mine, edit).pipe(
          switchMap((values) => send(values).pipe(map((reply) => ({ reply, values })))),
        )),
    saySent: ({ reply }) => options.saySent?.(reply) ?? [],
    onSent({ reply, values }) {
      form.accept(values);
      onSent?.(reply, values);
    },
    // If this read fails, the one before the next save catches up.
    onSentElsewhere: reread && (() => reread().subscribe({ next: form.accept, error() {} })),
  });

  const rebase = useEffectEvent(
    () =>
      reread && form.hasChanges && form.setEdit((edit) => rebased(edit, form.saved, form.rules)),
  );
  const savedText = JSON.stringify(form.saved);
  useLayoutEffect(() => void rebase(), [savedText]);

  return {
    ...form,
    clashes: reread ? clashesIn(form.unsaved, form.saved) : [],
    settleClash: (name: keyof Values, value: unknown) =>
      form.setEdit((edit) => withChoice(edit, name, value, form.saved)),
  };
}

export type RecordFormState<Values extends FormValues<Values>> = ReturnType<
  typeof useRecordForm<Values, unknown>
>;
