import { useEffect, useRef, type ReactNode } from 'react';
import { isUnavailable } from '../../domain/assumed/email';
import { asLines, type TextValues } from '../../domain/assumed/form-rules';
import { causeOf, isOutcomeUnknown, type Failure } from '../../domain/failure';
import { Button, buttonClass } from '../kit/button';
import { Form, Row } from '../kit/layout';
import { Link } from '../kit/link';
import { FailureNotice, Notice } from '../kit/notice';
import { EmailOffer } from './email-offer';
import styles from './form.module.css';
import type { AssumedForm } from './use-assumed-form';

interface Props<Values extends TextValues<Values>> {
  form: AssumedForm<Values>;
  submitLabel: string;
  failureTitle: string;
  /** The e-mail's subject, and what it says beyond the fields. */
  email: { subject: string; lines: string[] };
  /** The next step of a flow, which must stay reachable where this one goes by e-mail. */
  nextByEmail?: string;
  /** Beside the submit button. */
  actions?: ReactNode;
  children: ReactNode;
}

/** What stands around the fields of every form over an assumed write. */
export function FormFrame<Values extends TextValues<Values>>(props: Props<Values>) {
  const { form, email } = props;
  const { attempt, failure, isByEmail } = form;
  const isOffered = attempt?.isValid && (isByEmail || isUnavailable(failure));
  const element = useRef<HTMLFormElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!attempt) return;
    const faulty = element.current?.querySelector<HTMLElement>(
      '[aria-invalid]:not(fieldset), [aria-invalid] input',
    );
    (faulty ?? outcome.current)?.focus();
  }, [attempt, failure]);

  return (
    <Form ref={element} noValidate onSubmit={form.submit}>
      {isByEmail && (
        <Notice title="Sending this form is not available on your service">
          <p>
            {form.isUnread
              ? 'Its saved details are not available either. Fill in what should change, '
              : 'Fill it in, '}
            and we will prepare an e-mail to support for you.
          </p>
        </Notice>
      )}
      {form.isRestored && (
        <Notice title="Your unsent draft is back">
          <Button variant="link" onClick={form.discard}>
            Discard draft
          </Button>
        </Notice>
      )}
      {props.children}
      {(isOffered || (attempt?.isValid && failure)) && (
        <div ref={outcome} tabIndex={-1} className={styles.outcome}>
          {failure && !isOffered ? (
            <WriteFailure title={props.failureTitle} failure={failure} />
          ) : (
            <EmailOffer
              subject={email.subject}
              lines={[...asLines(form.rules, form.values), '', ...email.lines]}
            />
          )}
        </div>
      )}
      <Row>
        <Button type="submit" variant={isOffered ? 'secondary' : 'primary'} isBusy={form.isBusy}>
          {isByEmail ? 'Prepare e-mail' : props.submitLabel}
        </Button>
        {props.nextByEmail && (isByEmail || isUnavailable(failure)) && (
          <Link to={props.nextByEmail} className={buttonClass()}>
            Next step
          </Link>
        )}
        {props.actions}
      </Row>
    </Form>
  );
}

function WriteFailure({ title, failure }: { title: string; failure: Failure }) {
  if (!isOutcomeUnknown(failure)) return <FailureNotice title={title} failure={failure} />;
  return (
    <Notice tone="error" title="We cannot tell whether this arrived">
      <p>{causeOf(failure)} What you typed is still here, so you can send it again.</p>
    </Notice>
  );
}
