import { FORCED_RESET_RULES } from '../../domain/account/entry-forms';
import type { User } from '../../domain/account/user';
import { knownOutcome } from '../../domain/shared/explanation';
import { causeWithServersWords } from '../../domain/shared/failure';
import { Account } from '../../services/account/account';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { EntryLayout } from './entry-layout';
import { NewPasswordFields } from './new-password-fields';
import { SignOutButton } from './sign-out-button';

export default function ForcedResetPage({ user }: { user: User }) {
  const account = useService(Account);
  const form = useForm({
    name: 'forced-reset',
    initial: { firstName: user.firstName, lastName: user.lastName, password: '', confirmation: '' },
    rules: FORCED_RESET_RULES,
    send: (values) => account.completeForcedReset(user, values),
    explain: (failure) =>
      knownOutcome('Your account was not updated', causeWithServersWords(failure)),
    asksBeforeLeaving: false,
  });

  return (
    <EntryLayout title="Reset your password" heading="Choose a new password">
      <Muted>
        Hello <bdi>{user.email}</bdi>, you must reset your password to continue.
      </Muted>
      <FormView form={form} noValidate={false}>
        <Outcome explanation={form.explanation} />
        <TextField {...form.field('firstName')} autoComplete="given-name" />
        <TextField {...form.field('lastName')} autoComplete="family-name" />
        <NewPasswordFields form={form} />
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          {form.isBusy ? 'Updating your account ....' : 'Submit'}
        </Button>
        <SignOutButton />
      </FormView>
    </EntryLayout>
  );
}
