import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useState,
  type ChangeEvent,
} from 'react';
import { useLocation } from 'react-router-dom';
import { defer, finalize, map, tap, type Observable } from 'rxjs';
import { asFailure } from '../../../domain/shared/failure';
import {
  cleaned,
  namesOf,
  pickFields,
  problemsIn,
  type FormValues,
  type Problems,
} from '../../../domain/shared/form';
import { Releases } from '../../../services/releases/releases';
import { Drafts } from '../../../services/shared/drafts';
import type { OpenDraft } from '../../../services/shared/open-draft';
import { Submissions } from '../../../services/shared/submissions';
import { useService } from '../hooks/services';
import { useStream } from '../hooks/use-stream';
import type { FormOptions } from './form-options';
import { useDraft } from './use-draft';
import { useRepeatWarning } from './use-repeat-warning';

/** What a group of fields needs of its form, which may have other fields too. */
export interface Fields<Values> {
  values: Values;
  change(changes: Partial<Values>): void;
  /** Spread this onto a text field's control. */
  field(name: keyof Values & string): {
    id: string;
    name: string;
    label: string;
    required: boolean | undefined;
    value: string;
    error: string | undefined;
    onChange(event: ChangeEvent<{ value: string }>): void;
  };
}

/** The last press of Submit. */
export interface Attempt<Values> {
  values: Values;
  faulty: string[];
  stoppedBy?: 'sent-elsewhere' | 'doubt';
}

interface Sent<Values, Reply> {
  reply: Reply;
  sent: Values;
  from: OpenDraft;
}

/** Every form: checked by its rules, kept as a draft, locked from the press on, and sent once. */
export function useForm<Values extends FormValues<Values>, Reply>(
  options: FormOptions<Values, Reply>,
) {
  const { name, kept = [], explain, onSentElsewhere } = options;
  const { staysOpen = !options.onSent, asksBeforeLeaving: warns = true } = options;
  const [submissions, drafts, releases] = [
    useService(Submissions),
    useService(Drafts),
    useService(Releases),
  ];
  const [{ pathname, search }, idPrefix] = [useLocation(), useId()];
  const { copy, clear, ...draft } = useDraft(name, options.initial, kept, options.prefill);
  const { values, hasChanges } = draft;
  const [attempt, setAttempt] = useState<Attempt<Values> | null>(null);
  const state = useStream(submissions.states$, (states) => states.get(name));
  const locks = (some: typeof state) => some === 'sending' || (some === 'sent' && !staysOpen);
  const failure = typeof state === 'object' ? state : null;
  const explanation = failure && explain(failure);

  const rulesFor = (some: Values, saved = draft.saved) =>
    typeof options.rules === 'function' ? options.rules(some, saved) : options.rules;
  const rules = rulesFor(values);
  // A problem shows once the user has tried to send with it, and goes as soon as it is put right.
  const problems = pickFields(
    problemsIn(rules, values),
    (field) => attempt?.faulty.includes(field) || failure?.details.fieldErrors?.[field],
  ) as Problems<Values>;

  const onSent = useEffectEvent(({ reply, sent, from }: Sent<Values, Reply>) => {
    // A form that was reopened meanwhile may have found another tab's draft.
    if (from !== copy && hasChanges && copy.sentElsewhere() !== 'same') return false;
    draft.accept(sent);
    clear();
    options.onSent?.(reply, sent);
    return true;
  });
  useLayoutEffect(
    () => submissions.watch<Sent<Values, Reply>>(name, (sent) => onSent(sent)),
    [submissions, name],
  );
  // The one guard: no reload of ours, and a question before the user's.
  useEffect(
    () => (hasChanges ? releases.hold({ warns }) : undefined),
    [releases, hasChanges, warns],
  );

  /** Empties the form if another tab has sent just what it holds. */
  function withdrawIfSent(): boolean {
    if (onSentElsewhere || copy.sentElsewhere() !== 'same') return false;
    clear();
    submissions.reset(name);
    setAttempt({ values, faulty: [], stoppedBy: 'sent-elsewhere' });
    return true;
  }

  const warning = useRepeatWarning({
    copy: hasChanges && !(onSentElsewhere && copy.sentElsewhere()) ? copy : null,
    otherDoubt: () => options.doubt?.(values),
    isTold: !options.doubt && explanation?.isUnknown === true,
    onNews: () => withdrawIfSent() || (copy.sentElsewhere() && onSentElsewhere?.()),
  });

  function send(write$: Observable<Reply>, sent: Values) {
    const wasInDoubt = copy.mayHaveBeenSent();
    copy.markSent(true);
    submissions.send(name, {
      write$: write$.pipe(
        map((reply) => ({ reply, sent, from: copy })),
        tap({
          next: () => copy.finish(),
          error: (error) => copy.markSent(wasInDoubt || explain(asFailure(error)).isUnknown),
        }),
        finalize(releases.hold({ warns })),
      ),
      toldAway: (result) =>
        result.status === 'failed'
          ? explain(result.failure).lines
          : (options.saySent?.(result.value.reply) ?? []),
      about: () => options.about?.(sent),
      wayBack: { to: pathname + search, onFollow: options.reopen },
    });
  }

  function submit(typed = values) {
    if (typeof submissions.stateOf(name) === 'string' || withdrawIfSent()) return;
    const [latestRules, write] = [rulesFor(typed), options.send];
    const faults = problemsIn(latestRules, typed);
    const faulty = namesOf(faults);
    setAttempt({ values: typed, faulty });
    submissions.reset(name);
    if (faulty.length) return options.onInvalid?.(faults);
    if (!write) return;
    if (!onSentElsewhere && !warning.allowsWrite())
      return setAttempt({ values: typed, faulty, stoppedBy: 'doubt' });
    const sent = cleaned(typed, latestRules);
    send(
      defer(() => write(sent, draft.unsaved)),
      sent,
    );
  }

  function change(changes: Partial<Values>) {
    const now = submissions.stateOf(name);
    if (locks(now)) return;
    if (now === 'sent') submissions.reset(name);
    if (attempt?.stoppedBy === 'sent-elsewhere') setAttempt(null);
    draft.change(changes);
  }

  const field: Fields<Values>['field'] = (field) => {
    const isAsRefused = !attempt || attempt.values[field] === values[field];
    return {
      id: idPrefix + field,
      name: field,
      label: rules[field]?.label ?? '',
      required: rules[field]?.isRequired,
      value: String(values[field]),
      error:
        problems[field] ?? (isAsRefused ? failure?.details.fieldErrors?.[field]?.[0] : undefined),
      onChange: ({ target }) => change({ [field]: target.value } as Partial<Values>),
    };
  };

  return {
    ...draft,
    rules,
    rulesFor,
    problems,
    attempt,
    isBusy: locks(state),
    isSent: state === 'sent',
    failure,
    explanation,
    doubt: state ? null : warning.doubt(),
    change,
    field,
    submit,
    agreeToRepeat: warning.agree,
    /** Forgets how the last write ended. */
    reset: () => submissions.reset(name),
    goTo: (field: string) => drawAttention(document.getElementById(idPrefix + field)),
    discard() {
      drafts.discard(name);
      submissions.reset(name);
      clear();
      draft.refill();
      setAttempt(null);
    },
  };
}

export type FormState<Values extends FormValues<Values>> = ReturnType<
  typeof useForm<Values, unknown>
>;

/** Focuses an element and centres it, so that its label and its error are in view too. */
export function drawAttention(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'center' });
}
