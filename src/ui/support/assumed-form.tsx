import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isUnavailable } from '../../domain/shared/failure';
import type { TextValues } from '../../domain/shared/form';
import { asLines } from '../../domain/support/email';
import { Button, buttonClass } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { RecordOutcome } from '../kit/form/record-outcome';
import { Notice } from '../kit/states/notice';
import { EmailOffer } from './email-offer';
import type { AssumedFormState } from './use-assumed-form';

interface Props<Values extends TextValues<Values>> {
  form: AssumedFormState<Values>;
  submitLabel: string;
  /** The e-mail's subject, and what it says beyond the fields. */
  email: { subject: string; lines: string[] };
  /** The next step of a flow, which must stay reachable where this one goes by e-mail. */
  nextByEmail?: string;
  /** Beside the submit button. */
  actions?: ReactNode;
  children: ReactNode;
}

/** What stands around the fields of every form over an assumed write. */
export function AssumedForm<Values extends TextValues<Values>>(props: Props<Values>) {
  const { form, email } = props;
  const { attempt, failure, isByEmail } = form;
  const isOffered = (isByEmail && attempt?.faulty.length === 0) || isUnavailable(failure);
  const isSaved = form.isSent && !form.isBusy;

  return (
    <FormView form={form}>
      {isByEmail && (
        <Notice title="Sending this form is not available on your service">
          <p>
            <span>
              {form.isUnread
                ? 'Its saved details are not available either. Fill in what should change, '
                : 'Fill it in, '}
            </span>
            and we will prepare an e-mail to support for you.
          </p>
        </Notice>
      )}
      <DraftNotice form={form} />
      {ownText(props.children)}
      {isOffered ? (
        <div data-outcome tabIndex={-1}>
          <EmailOffer
            subject={email.subject}
            lines={[...asLines(form.rules, form.values), '', ...email.lines]}
          />
        </div>
      ) : (
        <RecordOutcome form={form} />
      )}
      <Row>
        <Button
          type="submit"
          variant={isOffered ? 'secondary' : 'primary'}
          isBusy={form.isBusy}
          aria-disabled={isSaved || undefined}
        >
          {isByEmail ? 'Prepare e-mail' : isSaved ? 'Saved' : props.submitLabel}
        </Button>
        {props.nextByEmail && (isByEmail || isUnavailable(failure)) && (
          <Link to={props.nextByEmail} className={buttonClass()}>
            Next step
          </Link>
        )}
        {ownText(props.actions)}
      </Row>
    </FormView>
  );
}
