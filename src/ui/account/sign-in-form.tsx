import { SIGN_IN_RULES } from '../../domain/account/entry-forms';
import { explainEntry } from '../../domain/shared/explanation';
import { Session } from '../../services/account/session';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import { SignInShortcuts } from './sign-in-shortcuts';

interface Props {
  email: string;
  onAttempt?: () => void;
  onForgot: (email: string) => void;
}

export function SignInForm({ email, onAttempt, onForgot }: Props) {
  const session = useService(Session);
  const hasExpired = useStream(session.state$).status === 'expired';
  const partingWord = useStream(session.partingWord$);
  const form = useForm({
    name: 'sign-in',
    initial: { email, password: '' },
    rules: SIGN_IN_RULES,
    send({ email, password }) {
      onAttempt?.();
      return session.signIn(email, password);
    },
    explain: explainEntry('Invalid username or password.  Please try again'),
    asksBeforeLeaving: false,
  });

  return (
    <>
      <FormView form={form} noValidate={false}>
        {hasExpired && !form.failure && (
          <Notice title="Your session has ended. Please sign in again." />
        )}
        {partingWord && <Notice tone="warning" title={partingWord} />}
        <Outcome explanation={form.explanation} takesFocus={false} />
        <TextField {...form.field('email')} type="email" autoComplete="username" />
        <TextField {...form.field('password')} type="password" autoComplete="current-password" />
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          {form.isBusy ? 'Checking login ....' : 'Sign In'}
        </Button>
        <div>
          <Button variant="link" onClick={() => onForgot(form.values.email)}>
            Forgot your password?
          </Button>
        </div>
      </FormView>
      <SignInShortcuts
        portal="workspace"
        onChoose={({ email, secret }) => form.submit({ email, password: secret })}
      />
    </>
  );
}
