import { OWNER_SIGN_IN_RULES } from '../../domain/franchise/payment-update';
import { STORE_NUMBER_HINT } from '../../domain/payment/hints';
import { explainEntry } from '../../domain/shared/explanation';
import { OwnerSession } from '../../services/franchise/owner-session';
import { Visitors } from '../../services/franchise/visitors';
import { SignInShortcuts } from '../account/sign-in-shortcuts';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Card, Muted } from '../kit/controls/layout';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import styles from './forms.module.css';

export function OwnerSignIn({ paymentFate }: { paymentFate: string | null }) {
  const session = useService(OwnerSession);
  const owner = useStream(session.state$);
  const visitor = useStream(useService(Visitors).user$);
  const form = useForm({
    name: 'owner-sign-in',
    initial: {
      email: owner.email ?? (visitor?.isChainCustomer ? visitor.email : ''),
      storeNumber: '',
    },
    rules: OWNER_SIGN_IN_RULES,
    send: ({ email, storeNumber }) => session.signIn(email, storeNumber),
    explain: explainEntry('Invalid email or store number.  Please try again'),
    asksBeforeLeaving: false,
  });

  return (
    <Card className={styles.narrow}>
      <div className={styles.heading}>
        <h1>Update Payment</h1>
        <Muted>Log in with the email on your account and your store number.</Muted>
      </div>
      <FormView form={form} noValidate={false}>
        {owner.status === 'expired' && !form.failure && (
          <Notice title="Your session has ended. Log in again to finish updating your payment method." />
        )}
        {paymentFate && <Notice tone="warning" title={paymentFate} />}
        <Outcome explanation={form.explanation} takesFocus={false} />
        <TextField {...form.field('email')} type="email" autoComplete="email" />
        <TextField
          {...form.field('storeNumber')}
          hint={STORE_NUMBER_HINT}
          inputMode="numeric"
          autoComplete="off"
        />
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          {form.isBusy ? 'Checking login ....' : 'Login'}
        </Button>
      </FormView>
      <SignInShortcuts
        portal="franchise"
        onChoose={({ email, secret }) => form.submit({ email, storeNumber: secret })}
      />
    </Card>
  );
}
