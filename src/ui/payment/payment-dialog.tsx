import { useEffect } from 'react';
import {
  BLANK_METHOD,
  CHAIN_LOCATION_ID,
  methodRules,
  type TokenizedMethod,
} from '../../domain/payment/method';
import { Config } from '../../domain/shared/config';
import { AddedMethods } from '../../services/payment/added-methods';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Toasts } from '../../services/shared/toasts';
import { Muted } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { useService } from '../kit/hooks/services';
import { MethodFieldset } from './method-fields';
import { DeploymentNotice, PaymentOutcome, SubmitPayment } from './payment-notes';
import { usePaymentForm } from './use-payment-form';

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
  const added = useService(AddedMethods);
  const toasts = useService(Toasts);
  const { supportEmail } = useService(Config).brand;
  const form = usePaymentForm({
    name: `payment.${locationId}`,
    initial: BLANK_METHOD,
    rules: methodRules,
    send: locationId ? (values) => methods.add(values, locationId) : null,
    doubt: () => added.doubtAbout([{ id: `${locationId}`, name: locationName ?? 'this store' }]),
    about: () => locationName,
    onSent(method) {
      onCreated(method);
      onClose();
    },
    saySent: () => (locationId === CHAIN_LOCATION_ID ? [] : ['Payment Method has been saved']),
  });
  useEffect(
    () => void (locationId || toasts.show(NO_LOCATION, 'error')),
    [locationId, toasts, form.attempt],
  );

  return (
    // Closing in mid-flight would look like a cancellation, and would not be one.
    <Dialog title="Add Payment Method" onClose={() => form.isBusy || onClose()}>
      {locationName && (
        <Muted>
          For <bdi>{locationName}</bdi>
        </Muted>
      )}
      <FormView {...form.viewProps}>
        <DraftNotice form={form} />
        <DeploymentNotice {...form} />
        <MethodFieldset {...form} />
        <PaymentOutcome explanation={form.explanation} supportEmail={supportEmail} />
        <SubmitPayment isBusy={form.isBusy} />
      </FormView>
    </Dialog>
  );
}
