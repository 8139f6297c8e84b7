import { useState } from 'react';
import { tap, type Observable } from 'rxjs';
import {
  problemsIn,
  trimmed,
  type FieldRule,
  type FormRules,
  type TextValues,
} from '../../domain/assumed/form-rules';
import { Config } from '../../domain/config';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';
import { useDraft } from './use-draft';

interface Options<Values, Reply> {
  /** The draft's name. Key the view by it. */
  name: string;
  initial: Values;
  rules: (values: Values) => FormRules<Values>;
  /** The server lacks the call that reads these values, so the form starts without them. */
  isUnread?: boolean;
  send: (values: Values) => Observable<Reply>;
  onSent?: (reply: Reply) => void;
}

const allOptional = <Values>(rules: FormRules<Values>) =>
  Object.fromEntries(
    Object.entries<FieldRule>(rules).map(([name, rule]) => [name, { ...rule, isRequired: false }]),
  ) as FormRules<Values>;

/** A form over an assumed write: checked, kept as a draft, and sent or else offered as an e-mail. */
export function useAssumedForm<Values extends TextValues<Values>, Reply>(
  options: Options<Values, Reply>,
) {
  const { isUnread = false } = options;
  const isByEmail = !useService(Config).assumedWrites || isUnread;
  const draft = useDraft(options.name, options.initial);
  const { run, isBusy, failure } = useAction();
  const [attempt, setAttempt] = useState<{ values: Values; isValid: boolean } | null>(null);
  const { values } = draft;
  // Nobody should have to type a whole record again to ask for one change.
  const rules = isUnread ? allOptional(options.rules(values)) : options.rules(values);
  const problems = problemsIn(rules, values);

  function submit() {
    if (isBusy) return;
    const isValid = !Object.keys(problems).length;
    setAttempt({ values, isValid });
    if (!isValid || isByEmail) return;
    const sent = trimmed(values);
    run(() => options.send(sent).pipe(tap(() => draft.noteSaved(sent))), options.onSent);
  }

  function errorAt(name: keyof Values & string): string | undefined {
    if (!attempt) return undefined;
    const isAsRefused = attempt.isValid && attempt.values[name] === values[name];
    return problems[name] ?? (isAsRefused ? failure?.details.fieldErrors?.[name]?.[0] : undefined);
  }

  return { ...draft, rules, attempt, isByEmail, isUnread, isBusy, failure, submit, errorAt };
}

export type AssumedForm<Values extends TextValues<Values>> = ReturnType<
  typeof useAssumedForm<Values, unknown>
>;
