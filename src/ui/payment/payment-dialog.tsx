import { useEffect, useRef, useState } from 'react';
import { Config } from '../../domain/config';
import { differs } from '../../domain/payment/form-fields';
import {
  BLANK_METHOD,
  CHAIN_LOCATION_ID,
  methodProblems,
  type MethodFields,
  type TokenizedMethod,
} from '../../domain/payment/method';
import { explainPaymentFailure } from '../../domain/payment/payment-failure';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Toasts } from '../../services/toasts';
import { Dialog } from '../kit/dialog';
import { Form, Muted } from '../kit/layout';
import { useService } from '../kit/services';
import { useUnsavedInput } from '../kit/use-unsaved-input';
import { drawAttention } from './draw-attention';
import { MethodFieldset } from './method-fields';
import { DeploymentNotice, SubmitPayment } from './payment-notes';
import { SubmissionFailure } from './submission-failure';
import { usePaymentForm } from './use-payment-form';
import { useSubmission } from './use-submission';

const NO_LOCATION = 'Error: No location id set';

interface Props {
  locationId: string | null | undefined;
  locationName?: string;
  onCreated: (method: TokenizedMethod) => void;
  onClose: () => void;
}

/** Open while it is rendered. What was typed lives here alone, and goes when it closes. */
export function PaymentDialog({ locationId, locationName, onCreated, onClose }: Props) {
  const methods = useService(PaymentMethods);
  const toasts = useService(Toasts);
  const { supportEmail } = useService(Config).brand;
  const [values, setValues] = useState(BLANK_METHOD);
  const { problems, formProps } = usePaymentForm(methodProblems(values));
  const { submit, isBusy, explanation } = useSubmission(
    explainPaymentFailure,
    locationId === CHAIN_LOCATION_ID ? null : 'Payment Method has been saved',
  );
  const change = (changes: Partial<MethodFields>) =>
    setValues((before) => ({ ...before, ...changes }));
  const formElement = useRef<HTMLFormElement>(null);
  const form = { values, change, problems };

  useUnsavedInput(differs({ ...values, type: BLANK_METHOD.type }, BLANK_METHOD));
  useEffect(() => void (locationId || toasts.show(NO_LOCATION, 'error')), [locationId, toasts]);
  useEffect(
    () => drawAttention(formElement.current?.querySelector('[aria-invalid]') ?? null),
    [problems.attempts],
  );

  function send() {
    if (!locationId) return toasts.show(NO_LOCATION, 'error');
    submit(
      () => methods.add(values, locationId),
      (method) => {
        onCreated(method);
        onClose();
      },
    );
  }

  return (
    // Closing in mid-flight would look like a cancellation, and would not be one.
    <Dialog title="Add Payment Method" onClose={() => isBusy || onClose()}>
      {locationName && (
        <Muted>
          For <bdi>{locationName}</bdi>
        </Muted>
      )}
      <Form ref={formElement} {...formProps(send)}>
        <DeploymentNotice {...form} />
        <MethodFieldset {...form} />
        <SubmissionFailure explanation={explanation} supportEmail={supportEmail} />
        <SubmitPayment isBusy={isBusy} />
      </Form>
    </Dialog>
  );
}
