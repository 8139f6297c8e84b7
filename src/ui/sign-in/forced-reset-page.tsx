import type { ReactNode } from 'react';
import { causeWithServersWords } from '../../domain/failure';
import type { User } from '../../domain/user';
import { Account } from '../../services/account';
import { Button } from '../kit/button';
import { Form, Muted } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';
import { useForm } from '../kit/use-form';
import { useReloadHold } from '../kit/use-unsaved-input';
import { EntryLayout } from './entry-layout';
import { isWithinLimits, NewPasswordFields, RequiredField } from './new-password-fields';

export default function ForcedResetPage({ user, signOut }: { user: User; signOut: ReactNode }) {
  const account = useService(Account);
  const { firstName, lastName } = user;
  const { values, field } = useForm({ firstName, lastName, password: '', confirmation: '' });
  const { run, isBusy, failure } = useAction();
  useReloadHold(
    values.password !== '' || values.firstName !== firstName || values.lastName !== lastName,
  );

  return (
    <EntryLayout title="Reset your password" heading="Choose a new password">
      <Muted>
        Hello <bdi>{user.email}</bdi>, you must reset your password to continue.
      </Muted>
      <Form
        onSubmit={() =>
          isWithinLimits(values) && run(() => account.completeForcedReset(user, values))
        }
      >
        {failure && (
          <Notice tone="error" title="Your account was not updated">
            <p>{causeWithServersWords(failure)}</p>
          </Notice>
        )}
        <RequiredField
          label="First name"
          autoComplete="given-name"
          pattern=".*\S.*"
          {...field('firstName')}
        />
        <RequiredField
          label="Last name"
          autoComplete="family-name"
          pattern=".*\S.*"
          {...field('lastName')}
        />
        <NewPasswordFields password={field('password')} confirmation={field('confirmation')} />
        <Button type="submit" variant="primary" isBusy={isBusy}>
          {isBusy ? 'Updating your account ....' : 'Submit'}
        </Button>
        {signOut}
      </Form>
    </EntryLayout>
  );
}
