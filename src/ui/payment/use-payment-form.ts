import { useCallback, useEffect } from 'react';
import type { Problem } from '../../domain/payment/form-fields';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Toasts } from '../../services/toasts';
import { useService } from '../kit/services';
import { useProblems } from './use-problems';

const HEADING = 'Errors';

/** What the dialog and the update form share: the provider's library, and the "Errors" toast. */
export function usePaymentForm(found: Problem[]) {
  const methods = useService(PaymentMethods);
  const toasts = useService(Toasts);
  const problems = useProblems(found);
  const dismissToast = useCallback(() => {
    const toast = toasts.shown$.value.find(({ message }) => message === HEADING);
    if (toast) toasts.dismiss(toast.id);
  }, [toasts]);

  useEffect(() => methods.prepare(), [methods]);
  useEffect(() => dismissToast, [dismissToast]);

  function showToast() {
    const messages = found.map(({ message }) => message);
    toasts.show(HEADING, 'error', messages, (index) => {
      dismissToast();
      problems.goTo(found[index]?.field ?? '');
    });
  }

  return {
    problems,
    formProps: (send: () => void) => ({
      noValidate: true,
      onSubmit() {
        if (!problems.check()) return showToast();
        dismissToast();
        send();
      },
      // On a phone the toast lies over the fields, so it leaves once the user turns to them.
      onChange: dismissToast,
      onClick: dismissToast,
    }),
  };
}
