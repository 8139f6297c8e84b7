import { useCallback, useEffect } from 'react';
import { explainPaymentFailure } from '../../domain/payment/payment-failure';
import type { FormValues } from '../../domain/shared/form';
import { Toasts } from '../../services/shared/toasts';
import type { FormOptions } from '../kit/form/form-options';
import { useForm, type FormState } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

const HEADING = 'Errors';

/** A form with the specified "Errors" toast. Spread `viewProps` onto its `FormView`. */
export function usePaymentForm<Values extends FormValues<Values>, Reply>(
  options: Omit<FormOptions<Values, Reply>, 'explain' | 'onInvalid'>,
) {
  const toasts = useService(Toasts);
  const dismissToast = useCallback(() => {
    const toast = toasts.shown$.value.find(({ message }) => message === HEADING);
    if (toast) toasts.dismiss(toast.id);
  }, [toasts]);
  useEffect(() => dismissToast, [dismissToast]);

  const form: FormState<Values> = useForm({
    ...options,
    explain: explainPaymentFailure,
    onInvalid: (problems) =>
      toasts.show(HEADING, 'error', Object.values(problems), (index) => {
        dismissToast();
        form.goTo(Object.keys(problems)[index] ?? '');
      }),
  });

  // On a phone the toast lies over the fields, so it leaves once the user turns to them.
  return {
    ...form,
    viewProps: {
      form,
      onChange: dismissToast,
      onClick: dismissToast,
      onSubmitCapture: dismissToast,
    },
  };
}
