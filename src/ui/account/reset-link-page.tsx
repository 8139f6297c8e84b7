import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { RESET_LINK_RULES } from '../../domain/account/entry-forms';
import { isLinkRefused } from '../../domain/account/reset-link';
import { knownOutcome } from '../../domain/shared/explanation';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { PasswordReset } from '../../services/account/password-reset';
import { Button, buttonClass } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useUpdateHold } from '../kit/hooks/use-update-hold';
import { Notice } from '../kit/states/notice';
import { EntryLayout } from './entry-layout';
import { ForgotForm } from './forgot-form';
import { NewPasswordFields } from './new-password-fields';

const REFUSED =
  'Please make sure your passwords match, you have entered a valid email, and your password meets the requirements listed below.';

const EXPIRED = knownOutcome(
  'This link has expired',
  'A link works once, for a short time, and only for the address that it was sent to.',
);

export default function ResetLinkPage() {
  const { token = '' } = useParams();
  const reset = useService(PasswordReset);
  const [isDone, setIsDone] = useState(false);
  const [wantsNewLink, setWantsNewLink] = useState(false);
  // A reload would bring the form back, with a link that is used up.
  useUpdateHold(isDone);
  const form = useForm({
    name: 'reset-link',
    initial: { email: '', password: '', confirmation: '' },
    rules: RESET_LINK_RULES,
    send: (values) => reset.complete(token, values),
    explain: (failure) =>
      isLinkRefused(failure) ? EXPIRED : knownOutcome(causeOf(failure), REFUSED),
    onSent: () => setIsDone(true),
    asksBeforeLeaving: false,
  });
  const hasExpired = form.failure !== null && isLinkRefused(form.failure);

  if (wantsNewLink)
    return (
      <EntryLayout title="Reset your password" heading="Enter email to reset your password">
        <ForgotForm email={form.values.email} onCancel={() => setWantsNewLink(false)} />
      </EntryLayout>
    );
  return (
    <EntryLayout title="Reset your password" heading="Choose a new password">
      {isDone ? (
        <>
          <Notice tone="success" title="Your password has been reset." />
          <Link to={pathTo('home')} replace className={buttonClass('primary')}>
            Go to login
          </Link>
        </>
      ) : (
        <FormView form={form} noValidate={false}>
          <Outcome explanation={form.explanation}>
            {hasExpired && (
              <Button variant="link" onClick={() => setWantsNewLink(true)}>
                Send me a new link
              </Button>
            )}
          </Outcome>
          {/* The server files a refused link under the address. */}
          <TextField
            {...form.field('email')}
            {...(hasExpired && { error: null })}
            type="email"
            autoComplete="username"
          />
          <NewPasswordFields form={form} />
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            Submit
          </Button>
          {!hasExpired && (
            <Link to={pathTo('forgotPassword')} className={buttonClass('link')}>
              Ask for a new link
            </Link>
          )}
        </FormView>
      )}
    </EntryLayout>
  );
}
