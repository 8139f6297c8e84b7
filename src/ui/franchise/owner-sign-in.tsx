import { useState } from 'react';
import { lengthProblem } from '../../domain/text';
import { OwnerSession } from '../../services/franchise/owner-session';
import { WorkspaceVisitor } from '../../services/franchise/workspace-visitor';
import { Button } from '../kit/button';
import { TextField } from '../kit/field';
import { Card, Form, Muted } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { SignInShortcuts } from '../kit/sign-in-shortcuts';
import { useAction } from '../kit/use-action';
import { useStream } from '../kit/use-stream';
import { useReloadHold } from '../kit/use-unsaved-input';
import { EntryFailure } from '../sign-in/entry-layout';
import styles from './forms.module.css';

export function OwnerSignIn() {
  const session = useService(OwnerSession);
  const owner = useStream(session.state$);
  const visitor = useStream(useService(WorkspaceVisitor).user$);
  const [typedEmail, setTypedEmail] = useState<string | null>(null);
  const [storeNumber, setStoreNumber] = useState('');
  const { run, isBusy, failure } = useAction();
  const email = typedEmail ?? owner.email ?? (visitor?.isChainCustomer ? visitor.email : '');
  const emailProblem = lengthProblem('Email', email.trim());
  const numberProblem = lengthProblem('Store number', storeNumber.trim());
  const signIn = (address: string, number: string) => run(() => session.signIn(address, number));
  useReloadHold(Boolean(typedEmail || storeNumber));

  return (
    <Card className={styles.narrow}>
      <div className={styles.heading}>
        <h1>Update Payment</h1>
        <Muted>Log in with the email on your account and your store number.</Muted>
      </div>
      <Form onSubmit={() => emailProblem || numberProblem || signIn(email, storeNumber)}>
        {owner.status === 'expired' && !failure && (
          <Notice title="Your session has ended. Log in again to finish updating your payment method." />
        )}
        <EntryFailure
          message="Invalid email or store number.  Please try again"
          failure={failure}
        />
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="email"
          required
          value={email}
          error={emailProblem}
          onChange={({ target }) => setTypedEmail(target.value)}
        />
        <TextField
          label="Store number"
          name="storeNumber"
          inputMode="numeric"
          autoComplete="off"
          required
          value={storeNumber}
          error={numberProblem}
          onChange={({ target }) => setStoreNumber(target.value)}
        />
        <Button type="submit" variant="primary" isBusy={isBusy}>
          {isBusy ? 'Checking login ....' : 'Login'}
        </Button>
      </Form>
      <SignInShortcuts
        portal="franchise"
        onChoose={(shortcut) => signIn(shortcut.email, shortcut.secret)}
      />
    </Card>
  );
}
