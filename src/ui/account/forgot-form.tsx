import { useState } from 'react';
import { FORGOT_RULES } from '../../domain/account/entry-forms';
import { explainEntry } from '../../domain/shared/explanation';
import { PasswordReset } from '../../services/account/password-reset';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { FormView, Outcome, RepeatButton } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';

export function ForgotForm({
  email,
  onCancel,
}: {
  email: string;
  onCancel: (email: string) => void;
}) {
  const reset = useService(PasswordReset);
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useForm({
    name: 'forgot-password',
    initial: { email },
    rules: FORGOT_RULES,
    send: ({ email }) => reset.sendLink(email),
    explain: explainEntry(
      'There was a problem sending your password reset email.  Please try again',
    ),
    onSent: (_, { email }) => setSentTo(email),
    staysOpen: true,
    onInvalid: () => setSentTo(null),
    asksBeforeLeaving: false,
  });

  return (
    <FormView form={form}>
      {form.problems.email && <Notice tone="error" title={form.problems.email} />}
      <Outcome explanation={form.explanation} takesFocus={false} />
      {sentTo && !form.isBusy && !form.failure && (
        <Notice
          tone="success"
          title={`An email with instructions on how to reset your password has been sent to ${sentTo}`}
        >
          {form.isSent && <RepeatButton onAgree={form.reset}>Send it again</RepeatButton>}
        </Notice>
      )}
      {/* The notices above say what is wrong. */}
      <TextField
        {...form.field('email')}
        error={null}
        type="email"
        autoComplete="username"
        autoFocus
      />
      <Button
        type="submit"
        variant="primary"
        isBusy={form.isBusy}
        aria-disabled={form.isSent || undefined}
      >
        Submit
      </Button>
      <Button onClick={() => onCancel(form.values.email)}>Cancel</Button>
    </FormView>
  );
}
