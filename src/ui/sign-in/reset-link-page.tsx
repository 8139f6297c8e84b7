import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { causeOf } from '../../domain/failure';
import { Link } from '../kit/link';
import { PasswordReset } from '../../services/password-reset';
import { Button, buttonClass } from '../kit/button';
import { Form } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';
import { useForm } from '../kit/use-form';
import { useReloadHold } from '../kit/use-unsaved-input';
import { EntryLayout } from './entry-layout';
import { isWithinLimits, NewPasswordFields, RequiredField } from './new-password-fields';

const REFUSED =
  'Please make sure your passwords match, you have entered a valid email, and your password meets the requirements listed below.';

export function ResetLinkPage() {
  const { token = '' } = useParams();
  const reset = useService(PasswordReset);
  const { values, field } = useForm({ email: '', password: '', confirmation: '' });
  const { run, isBusy, failure } = useAction();
  const [isDone, setIsDone] = useState(false);
  useReloadHold(!isDone && Object.values(values).some(Boolean));

  function submit() {
    if (isWithinLimits(values))
      run(
        () => reset.complete(token, values),
        () => setIsDone(true),
      );
  }

  return (
    <EntryLayout title="Reset your password" heading="Choose a new password">
      {isDone ? (
        <>
          <Notice tone="success" title="Your password has been reset." />
          <Link to="/" replace className={buttonClass('primary')}>
            Go to login
          </Link>
        </>
      ) : (
        <Form onSubmit={submit}>
          {failure && (
            <Notice tone="error" title={causeOf(failure)}>
              <p>{REFUSED}</p>
            </Notice>
          )}
          <RequiredField label="Email" type="email" autoComplete="username" {...field('email')} />
          <NewPasswordFields password={field('password')} confirmation={field('confirmation')} />
          <Button type="submit" variant="primary" isBusy={isBusy}>
            Submit
          </Button>
          <Link to="/password/reset" className={buttonClass('link')}>
            Ask for a new link
          </Link>
        </Form>
      )}
    </EntryLayout>
  );
}
