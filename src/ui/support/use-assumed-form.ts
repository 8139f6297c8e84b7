import { catchError, map, of, switchMap, throwError, type Observable } from 'rxjs';
import { Config } from '../../domain/shared/config';
import { explainWrite } from '../../domain/shared/explanation';
import { asFailure, Failure } from '../../domain/shared/failure';
import { mapFields, namesOf, type FormRules, type TextValues } from '../../domain/shared/form';
import { merged } from '../../domain/shared/merge';
import { useForm, type FormOptions, type FormState } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

interface Options<Values, Reply> extends Pick<
  FormOptions<Values, Reply>,
  'name' | 'initial' | 'onSent' | 'saySent'
> {
  rules: (values: Values) => FormRules<Values>;
  /** The server lacks the call that reads these values, so the form starts without them. */
  isUnread?: boolean;
  /** For a record that others can change: it is read again, and their changes are kept. */
  reread?: () => Observable<Values>;
  send: (values: Values) => Observable<Reply>;
  failureTitle: string;
}

const allOptional = <Values>(rules: FormRules<Values>) =>
  mapFields(rules, (name) => ({ ...rules[name], isRequired: false })) as FormRules<Values>;

const beforeTheWrite = (error: unknown) => {
  const { kind, details } = asFailure(error);
  return throwError(() => new Failure(kind, { ...details, isUnapplied: true }));
};

/** A form over an assumed write, which goes by e-mail where the portal cannot send it. */
export function useAssumedForm<Values extends TextValues<Values>, Reply>(
  options: Options<Values, Reply>,
) {
  const { name, initial, isUnread = false, reread } = options;
  const isByEmail = !useService(Config).assumedWrites || isUnread;

  function send(mine: Values, saved: Values) {
    const values$ = reread?.().pipe(
      catchError(beforeTheWrite),
      map((latest) => merged(saved, mine, latest)),
    );
    return (values$ ?? of(mine)).pipe(
      switchMap((values) => options.send(values).pipe(map((reply) => ({ reply, values })))),
    );
  }

  const form: FormState<Values> = useForm({
    name,
    initial,
    // Nobody should have to type a whole record again to ask for one change.
    rules: (values) => (isUnread ? allOptional(options.rules(values)) : options.rules(values)),
    kept: namesOf(initial),
    send: isByEmail ? null : send,
    explain: explainWrite(options.failureTitle),
    saySent: ({ reply }) => options.saySent?.(reply) ?? [],
    onSent({ reply, values }) {
      form.accept(values);
      options.onSent?.(reply, values);
    },
  });
  return { ...form, isByEmail, isUnread };
}

export type AssumedFormState<Values extends TextValues<Values>> = ReturnType<
  typeof useAssumedForm<Values, unknown>
>;
