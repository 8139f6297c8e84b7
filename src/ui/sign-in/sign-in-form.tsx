import { useState } from 'react';
import { lengthProblem } from '../../domain/text';
import { Session } from '../../services/session';
import { Button } from '../kit/button';
import { TextField } from '../kit/field';
import { Form } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { SignInShortcuts } from '../kit/sign-in-shortcuts';
import { useAction } from '../kit/use-action';
import { useStream } from '../kit/use-stream';
import { useReloadHold } from '../kit/use-unsaved-input';
import { EntryFailure } from './entry-layout';

interface Props {
  email: string;
  onEmail: (email: string) => void;
  onAttempt?: () => void;
  onForgot: () => void;
}

export function SignInForm({ email, onEmail, onAttempt, onForgot }: Props) {
  const session = useService(Session);
  const hasExpired = useStream(session.state$).status === 'expired';
  const [password, setPassword] = useState('');
  const { run, isBusy, failure } = useAction();
  const emailProblem = lengthProblem('Email', email.trim());
  const passwordProblem = lengthProblem('Password', password);
  useReloadHold(email !== '' || password !== '');

  function signIn(address: string, secret: string) {
    onAttempt?.();
    run(() => session.signIn(address, secret));
  }

  return (
    <>
      <Form onSubmit={() => emailProblem || passwordProblem || signIn(email, password)}>
        {hasExpired && !failure && <Notice title="Your session has ended. Please sign in again." />}
        <EntryFailure message="Invalid username or password.  Please try again" failure={failure} />
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          required
          value={email}
          error={emailProblem}
          onChange={({ target }) => onEmail(target.value)}
        />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
          value={password}
          error={passwordProblem}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button type="submit" variant="primary" isBusy={isBusy}>
          {isBusy ? 'Checking login ....' : 'Sign In'}
        </Button>
        <div>
          <Button variant="link" onClick={onForgot}>
            Forgot your password?
          </Button>
        </div>
      </Form>
      <SignInShortcuts
        portal="workspace"
        onChoose={(shortcut) => signIn(shortcut.email, shortcut.secret)}
      />
    </>
  );
}
