import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { EntryLayout } from './entry-layout';
import { ForgotForm } from './forgot-form';
import { SignInForm } from './sign-in-form';

export function SignInPage({
  isForgotten,
  onAttempt,
}: {
  isForgotten?: boolean;
  onAttempt?: () => void;
}) {
  const navigate = useNavigate();
  // The address goes along from one form to the other.
  const [{ hasForgotten, email }, setStep] = useState({ hasForgotten: false, email: '' });

  return hasForgotten || isForgotten ? (
    <EntryLayout title="Reset your password" heading="Enter email to reset your password">
      <ForgotForm
        email={email}
        onCancel={(email) =>
          isForgotten ? navigate(pathTo('home')) : setStep({ hasForgotten: false, email })
        }
      />
    </EntryLayout>
  ) : (
    <EntryLayout title="Sign in" heading="Welcome back">
      <SignInForm
        email={email}
        onAttempt={onAttempt}
        onForgot={(email) => setStep({ hasForgotten: true, email })}
      />
    </EntryLayout>
  );
}
