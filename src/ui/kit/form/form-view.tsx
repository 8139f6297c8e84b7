import { useEffect, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { Explanation } from '../../../domain/shared/explanation';
import type { Failure } from '../../../domain/shared/failure';
import { Button } from '../controls/button';
import { Form } from '../controls/layout';
import { ownText } from '../controls/own-text';
import { Notice } from '../states/notice';
import styles from './form-view.module.css';
import { ignoreRepeatedPresses } from './repeated-press';
import { drawAttention } from './use-form';

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  form: { attempt: object | null; isBusy: boolean; failure: Failure | null; submit(): void };
  /** For another write that the form must wait for. */
  isLocked?: boolean;
}

const FAULTY = '[data-problems], [data-faulty], [aria-invalid]:not(fieldset), [aria-invalid] input';

/** Enter in these ticks or searches, and is no request to send. */
const isPicking = (target: EventTarget) =>
  target instanceof HTMLInputElement && ['checkbox', 'radio', 'search'].includes(target.type);

/** The element of a `useForm`. After each attempt, it moves the focus to what needs the user. */
export function FormView({ form, isLocked = false, children, ...rest }: Props) {
  const { attempt, isBusy, failure } = form;
  const element = useRef<HTMLFormElement>(null);
  // Locking takes the focus away from the control that sent the form.
  const sender = useRef<Element | null>(null);
  useEffect(() => {
    if (isBusy || (!attempt && !failure)) return;
    const find = (selector: string) => element.current?.querySelector<HTMLElement>(selector);
    const target = find(FAULTY) ?? find('[data-outcome]');
    if (target) drawAttention(target);
    else if (sender.current instanceof HTMLElement) sender.current.focus({ preventScroll: true });
    if (target?.hasAttribute('data-problems')) scrollTo(0, 0);
  }, [attempt, isBusy, failure]);

  // Each of these changes, and the form's leaving, may put something else where Submit was.
  const pressed = useRef<DOMRect>(undefined);
  useLayoutEffect(() => {
    if (!isBusy) pressed.current = undefined;
    return () => pressed.current && ignoreRepeatedPresses(pressed.current);
  }, [attempt, isBusy]);

  return (
    <Form
      ref={element}
      noValidate
      {...rest}
      onKeyDown={(event) =>
        event.key === 'Enter' && isPicking(event.target) && event.preventDefault()
      }
      onSubmit={({ nativeEvent, currentTarget }) => {
        const button = nativeEvent.submitter ?? currentTarget.querySelector(':focus');
        pressed.current = button?.getBoundingClientRect();
        sender.current = document.activeElement;
        form.submit();
      }}
    >
      {isBusy && !attempt && <Notice title="Sending…" />}
      <fieldset role="none" disabled={isBusy || isLocked} className={styles.fields}>
        {children}
      </fieldset>
    </Form>
  );
}

/** Sends a form a second time. It is no submit button, which Enter in any field would press. */
export const RepeatButton = ({ onAgree, children }: { onAgree: () => void; children: string }) => (
  <Button
    variant="link"
    onClick={({ currentTarget }) => {
      onAgree();
      currentTarget.form?.requestSubmit();
    }}
  >
    {children}
  </Button>
);

interface OutcomeProps {
  explanation: Explanation | null;
  /** Off where the user will want to type again at once. */
  takesFocus?: boolean;
  children?: ReactNode;
}

/** Why a form's write failed. */
export function Outcome({ explanation, takesFocus = true, children }: OutcomeProps) {
  if (!explanation) return null;
  const { lines, isUnknown } = explanation;
  // A list of field errors has no headline.
  const title = lines[0]?.startsWith('- ') ? undefined : lines[0];
  return (
    <Notice
      role="alert"
      tone={isUnknown ? 'warning' : 'error'}
      title={title}
      {...(takesFocus && { 'data-outcome': true, tabIndex: -1 })}
    >
      {lines.slice(title ? 1 : 0).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {ownText(children)}
    </Notice>
  );
}
