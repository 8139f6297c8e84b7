import { useState } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { EntryLayout } from './entry-layout';
import { ForgotForm } from './forgot-form';
import { SignInForm } from './sign-in-form';

/** Shown at any address, which is how a deep link survives sign-in. */
export function SignInPage({ onAttempt }: { onAttempt?: () => void }) {
  const navigate = useNavigate();
  const isResetRoute = useMatch('/password/reset') !== null;
  const [hasForgotten, setHasForgotten] = useState(false);
  const [email, setEmail] = useState('');

  return hasForgotten || isResetRoute ? (
    <EntryLayout title="Reset your password" heading="Enter email to reset your password">
      <ForgotForm
        email={email}
        onEmail={setEmail}
        onCancel={() => (isResetRoute ? navigate('/') : setHasForgotten(false))}
      />
    </EntryLayout>
  ) : (
    <EntryLayout title="Sign in" heading="Welcome back">
      <SignInForm
        email={email}
        onEmail={setEmail}
        onAttempt={onAttempt}
        onForgot={() => setHasForgotten(true)}
      />
    </EntryLayout>
  );
}
