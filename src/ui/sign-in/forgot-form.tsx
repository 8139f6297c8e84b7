import { useState } from 'react';
import { lengthProblem } from '../../domain/text';
import { PasswordReset } from '../../services/password-reset';
import { Button } from '../kit/button';
import { TextField } from '../kit/field';
import { Form } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';
import { useReloadHold } from '../kit/use-unsaved-input';
import { EntryFailure } from './entry-layout';

interface Props {
  email: string;
  onEmail: (email: string) => void;
  onCancel: () => void;
}

export function ForgotForm({ email, onEmail, onCancel }: Props) {
  const reset = useService(PasswordReset);
  const { run, isBusy, failure } = useAction();
  const [problem, setProblem] = useState<string | null>(null);
  const [sentTo, setSentTo] = useState<string | null>(null);
  const address = email.trim();
  useReloadHold(address !== '' && address !== sentTo);

  function submit() {
    const found = /^\S+@\S+$/.test(address)
      ? lengthProblem('Email', address)
      : 'Please enter a valid email address';
    setProblem(found);
    setSentTo(null);
    if (!found)
      run(
        () => reset.sendLink(address),
        () => setSentTo(address),
      );
  }

  return (
    <Form noValidate onSubmit={submit}>
      {problem ? (
        <Notice tone="error" title={problem} />
      ) : (
        <EntryFailure
          message="There was a problem sending your password reset email.  Please try again"
          failure={failure}
        />
      )}
      {sentTo && (
        <Notice
          tone="success"
          title={`An email with instructions on how to reset your password has been sent to ${sentTo}`}
        />
      )}
      <TextField
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        autoFocus
        required
        value={email}
        onChange={({ target }) => onEmail(target.value)}
      />
      <Button type="submit" variant="primary" isBusy={isBusy}>
        Submit
      </Button>
      <Button onClick={onCancel}>Cancel</Button>
    </Form>
  );
}
