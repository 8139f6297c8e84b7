import type { ReactNode } from 'react';
import { tap } from 'rxjs';
import { mayEdit } from '../../domain/schedules/autopilot';
import { explainWrite } from '../../domain/shared/explanation';
import { asTyped, required } from '../../domain/shared/form';
import { Account } from '../../services/account/account';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';

const RULES = { password: { ...required('Password'), clean: asTyped } };

const REASONS = {
  turnOn:
    'To work while you are away, Autopilot signs in as you. So it keeps your password, encrypted, on our server. It is never shown to anyone, and is deleted when you turn Autopilot off.',
  change: 'Enter your password to make changes.',
  stop: 'Enter your password to stop Autopilot now.',
};

/** Its children once this sign-in may change plans. Until then, the password that it takes. */
export function LinkGate({ children, onPassed }: { children: ReactNode; onPassed?: () => void }) {
  const link = useService(AutopilotLink);
  return (
    <Loaded remote={useStream(link.state$)} what="Autopilot" isBare onRetry={() => link.refresh()}>
      {(state) =>
        mayEdit(state) ? (
          children
        ) : (
          <PasswordForm purpose={state.status === 'on' ? 'change' : 'turnOn'} onPassed={onPassed} />
        )
      }
    </Loaded>
  );
}

export function PasswordForm({
  purpose,
  onPassed,
}: {
  purpose: keyof typeof REASONS;
  onPassed?: () => void;
}) {
  const isProof = purpose !== 'turnOn';
  const link = useService(AutopilotLink);
  const email = useService(Account).current()?.email;
  const form = useForm({
    name: 'autopilot-link',
    initial: { password: '' },
    rules: RULES,
    send: ({ password }) =>
      (purpose === 'stop' ? link.proveOnly(password) : link.turnOn(password)).pipe(
        tap(() => onPassed?.()),
      ),
    explain: explainWrite(
      isProof ? 'Your password was not confirmed' : 'Autopilot was not turned on',
    ),
    asksBeforeLeaving: false,
  });
  return (
    <FormView form={form}>
      <p>{REASONS[purpose]}</p>
      <input type="email" autoComplete="username" value={email} readOnly hidden />
      <TextField {...form.field('password')} type="password" autoComplete="current-password" />
      <Outcome explanation={form.explanation} takesFocus={false} />
      <Row>
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          {isProof ? 'Continue' : 'Turn Autopilot on'}
        </Button>
      </Row>
    </FormView>
  );
}
