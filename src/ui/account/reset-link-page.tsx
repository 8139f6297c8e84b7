import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { RESET_LINK_RULES } from '../../domain/account/entry-forms';
import { knownOutcome } from '../../domain/shared/explanation';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { PasswordReset } from '../../services/account/password-reset';
import { Button, buttonClass } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import { EntryLayout } from './entry-layout';
import { NewPasswordFields } from './new-password-fields';

const REFUSED =
  'Please make sure your passwords match, you have entered a valid email, and your password meets the requirements listed below.';

export default function ResetLinkPage() {
  const { token = '' } = useParams();
  const reset = useService(PasswordReset);
  const [isDone, setIsDone] = useState(false);
  const form = useForm({
    name: 'reset-link',
    initial: { email: '', password: '', confirmation: '' },
    rules: RESET_LINK_RULES,
    send: (values) => reset.complete(token, values),
    explain: (failure) => knownOutcome(causeOf(failure), REFUSED),
    onSent: () => setIsDone(true),
    asksBeforeLeaving: false,
  });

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
          <Outcome explanation={form.explanation} />
          <TextField {...form.field('email')} type="email" autoComplete="username" />
          <NewPasswordFields form={form} />
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            Submit
          </Button>
          <Link to={pathTo('forgotPassword')} className={buttonClass('link')}>
            Ask for a new link
          </Link>
        </FormView>
      )}
    </EntryLayout>
  );
}
