import { Config } from '../../domain/shared/config';
import { explainWrite } from '../../domain/shared/explanation';
import { mapFields, namesOf, type FormRules, type TextValues } from '../../domain/shared/form';
import { useRecordForm, type RecordOptions } from '../kit/form/use-record-form';
import { useService } from '../kit/hooks/services';

interface Options<Values, Reply> extends Omit<RecordOptions<Values, Reply>, 'kept' | 'explain'> {
  rules: (values: Values, saved: Values) => FormRules<Values>;
  /** The server lacks the call that reads these values, so the form starts without them. */
  isUnread?: boolean;
  failureTitle: string;
}

const allOptional = <Values>(rules: FormRules<Values>) =>
  mapFields(rules, (name) => ({ ...rules[name], isRequired: false })) as FormRules<Values>;

/** A form over an assumed write, which goes by e-mail where the portal cannot send it. */
export function useAssumedForm<Values extends TextValues<Values>, Reply>(
  options: Options<Values, Reply>,
) {
  const { rules, isUnread = false } = options;
  const isByEmail = !useService(Config).assumedWrites || isUnread;
  const form = useRecordForm<Values, Reply>({
    ...options,
    // Nobody should have to type a whole record again to ask for one change.
    rules: isUnread ? (values, saved) => allOptional(rules(values, saved)) : rules,
    kept: namesOf(options.initial),
    reread: isUnread ? undefined : options.reread,
    send: isByEmail ? null : options.send,
    explain: explainWrite(options.failureTitle),
  });
  return { ...form, isByEmail, isUnread };
}

export type AssumedFormState<Values extends TextValues<Values>> = ReturnType<
  typeof useAssumedForm<Values, unknown>
>;
