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
import type { Explain } from '../../../domain/shared/explanation';
import { asFailure } from '../../../domain/shared/failure';
import {
  cleaned,
  namesOf,
  pickFields,
  problemsIn,
  type FormRules,
  type FormValues,
  type Problems,
} from '../../../domain/shared/form';
import { Releases } from '../../../services/releases/releases';
import { Drafts } from '../../../services/shared/drafts';
import { Submissions } from '../../../services/shared/submissions';
import { useService } from '../hooks/services';
import { useStream } from '../hooks/use-stream';
import { useDraft } from './use-draft';

export interface FormOptions<Values, Reply> {
  /** Names the draft, and the write while it is on its way. Key the view by it. */
  name: string;
  /** What the form starts from. It may arrive late, and the user's changes then stay on top. */
  initial: Values;
  rules: FormRules<Values> | ((values: Values) => FormRules<Values>);
  /** The fields that go into the draft. Never a password, signature or payment detail. */
  kept?: readonly (keyof Values)[];
  /** Null for a form that is only checked. */
  send: ((values: Values, saved: Values) => Observable<Reply>) | null;
  explain: Explain;
  /** Called in the form that is on screen by then, which may be a later one of the same name. */
  onSent?: (reply: Reply, values: Values) => void;
  onInvalid?: (problems: Problems<Values>) => void;
  /** What a user who has left is told of success. */
  saySent?: (reply: Reply) => string[];
  /** How such a user gets back, if going to this address is not enough. */
  reopen?: () => void;
  /** Off for a form that is quicker to fill in again than to be asked about. */
  asksBeforeLeaving?: boolean;
}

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

/** Every form: checked by its rules, kept as a draft, locked while it sends, and sent once. */
export function useForm<Values extends FormValues<Values>, Reply>(
  options: FormOptions<Values, Reply>,
) {
  const { name, kept = [], explain, asksBeforeLeaving: warns = true } = options;
  const [submissions, drafts, releases] = [
    useService(Submissions),
    useService(Drafts),
    useService(Releases),
  ];
  const [{ pathname, search }, idPrefix] = [useLocation(), useId()];
  const [accepted, setAccepted] = useState<Partial<Values>>({});
  const saved = { ...options.initial, ...accepted };
  const { values, hasChanges, isRestored, ...draft } = useDraft(name, saved, kept);
  const [attempt, setAttempt] = useState<{ values: Values; faulty: string[] } | null>(null);
  const state = useStream(submissions.states$, (states) => states.get(name));
  const isBusy = state === 'sending';
  const failure = (!isBusy && state) || null;

  const rulesFor = (some: Values) =>
    typeof options.rules === 'function' ? options.rules(some) : options.rules;
  const rules = rulesFor(values);
  const found = problemsIn(rules, values);
  // A problem shows once the user has tried to send with it, and goes as soon as it is put right.
  const problems = pickFields(found, (field) =>
    attempt?.faulty.includes(field),
  ) as Problems<Values>;

  const accept = (held: Partial<Values>) => setAccepted((before) => ({ ...before, ...held }));
  const onSent = useEffectEvent(([reply, sent]: [Reply, Values]) => {
    accept(sent);
    draft.clear();
    options.onSent?.(reply, sent);
  });
  useLayoutEffect(
    () => submissions.watch<[Reply, Values]>(name, (sent) => onSent(sent)),
    [submissions, name],
  );
  // The one guard: no reload of ours, and a question before the user's.
  useEffect(
    () => (hasChanges ? releases.hold({ warns }) : undefined),
    [releases, hasChanges, warns],
  );

  function send(write$: Observable<Reply>, sent: Values) {
    const wasInDoubt = drafts.mayHaveBeenSent(name);
    drafts.markSent(name, true);
    submissions.send(name, {
      write$: write$.pipe(
        map((reply) => [reply, sent] as const),
        tap({
          next: () => drafts.discard(name),
          error: (error) =>
            drafts.markSent(name, wasInDoubt || explain(asFailure(error)).isUnknown),
        }),
        finalize(releases.hold({ warns })),
      ),
      toldAway: (result) =>
        result.status === 'failed'
          ? explain(result.failure).lines
          : (options.saySent?.(result.value[0]) ?? []),
      wayBack: { to: pathname + search, onFollow: options.reopen },
    });
  }

  function submit(typed = values) {
    if (submissions.isSending(name)) return;
    const [latestRules, write] = [rulesFor(typed), options.send];
    const faults = problemsIn(latestRules, typed);
    setAttempt({ values: typed, faulty: namesOf(faults) });
    submissions.forgetFailure(name);
    if (namesOf(faults).length) return options.onInvalid?.(faults);
    const sent = cleaned(typed, latestRules);
    if (write)
      send(
        defer(() => write(sent, saved)),
        sent,
      );
  }

  const change = (changes: Partial<Values>) =>
    void (submissions.isSending(name) || draft.change(changes));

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
    values,
    rules,
    problems,
    attempt,
    hasChanges,
    isRestored,
    isBusy,
    failure,
    change,
    field,
    submit,
    explanation: failure && explain(failure),
    mayHaveBeenSent: hasChanges && !state && drafts.mayHaveBeenSent(name),
    /** Takes these for what the server holds now. */
    accept,
    forgetFailure: () => submissions.forgetFailure(name),
    goTo: (field: string) => drawAttention(document.getElementById(idPrefix + field)),
    discard() {
      drafts.discard(name);
      submissions.forgetFailure(name);
      draft.clear();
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
