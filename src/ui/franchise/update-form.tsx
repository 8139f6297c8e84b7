import { useNavigate } from 'react-router-dom';
import { map } from 'rxjs';
import {
  BLANK_UPDATE,
  chosenStoreIds,
  KEPT_OF_UPDATE,
  updateRules,
  type OwnedStore,
  type UpdateFields,
} from '../../domain/franchise/payment-update';
import type { PaymentReceipt } from '../../domain/franchise/receipt';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { namesText } from '../../domain/shared/text';
import { OwnerSession } from '../../services/franchise/owner-session';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { Ticker } from '../../services/shared/ticker';
import { Card, Muted } from '../kit/controls/layout';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { ProblemList } from '../kit/form/problem-list';
import { useService } from '../kit/hooks/services';
import { usePreload } from '../kit/hooks/use-preload';
import { Notice } from '../kit/states/notice';
import { MethodFieldset } from '../payment/method-fields';
import { DeploymentNotice, PaymentOutcome, SubmitPayment } from '../payment/payment-notes';
import { usePaymentForm } from '../payment/use-payment-form';
import { BillingFields } from './billing-fields';
import styles from './forms.module.css';
import { PAYMENT_UPDATED, ReceiptCard } from './splash';
import { StoreChecklist } from './store-checklist';
import { useHelpEmail } from './use-help-email';

/** Its draft is the owner's own. */
export function useUpdateForm(email: string | null, stores: OwnedStore[]) {
  const updates = useService(PaymentUpdates);
  const config = useService(Config);
  const navigate = useNavigate();
  const ticker = useService(Ticker);
  const session = useService(OwnerSession);
  usePreload(ReceiptCard);
  function chosenIn(values: UpdateFields) {
    const ids = new Set(chosenStoreIds(values, stores));
    return stores.filter(({ id }) => ids.has(id));
  }
  const namesIn = (values: UpdateFields) => chosenIn(values).map(({ name }) => name);

  return usePaymentForm({
    name: `payment-update.${email}`,
    initial: BLANK_UPDATE,
    prefill: () => updates.doneBy(email).billing,
    rules: (values) => updateRules(values, chosenStoreIds(values, stores), config),
    kept: KEPT_OF_UPDATE,
    send: (values) =>
      updates
        .submit(values, chosenStoreIds(values, stores), email)
        .pipe(
          map((label): PaymentReceipt => ({ label, stores: namesIn(values), atMs: ticker.now() })),
        ),
    doubt: (values) => updates.doubtAbout(chosenIn(values), email),
    onSent: (receipt) =>
      void navigate(pathTo('paymentUpdated'), { replace: true, state: { receipt } }),
    saySent: () => [PAYMENT_UPDATED],
    // The next owner must not learn this one's stores.
    about: (values) =>
      session.state$.value.email === email ? namesText(namesIn(values), 3) : undefined,
  });
}

export function UpdateForm({
  email,
  stores,
  form,
}: {
  email: string | null;
  stores: OwnedStore[];
  form: ReturnType<typeof useUpdateForm>;
}) {
  const done = new Set(useService(PaymentUpdates).doneBy(email).storeIds);
  const helpEmail = useHelpEmail();
  const onlyStore = stores.length === 1 ? stores[0] : undefined;
  return (
    <FormView {...form.viewProps}>
      <ProblemList {...form} />
      <DraftNotice form={form} />
      {!onlyStore && (
        <StoreChecklist
          {...form.field('stores')}
          stores={stores}
          done={done}
          selected={new Set(chosenStoreIds(form.values, stores))}
          onChange={(selected) => form.change({ stores: [...selected].join('\n') })}
        />
      )}
      <Card>
        <div className={styles.heading}>
          <h2>Payment method</h2>
          {onlyStore && (
            <Muted>
              For <bdi>{onlyStore.name}</bdi>
            </Muted>
          )}
        </div>
        <DeploymentNotice {...form} />
        <MethodFieldset {...form} />
      </Card>
      <Card>
        <h2>Billing details</h2>
        <BillingFields {...form} />
      </Card>
      {form.failure?.kind === 'unauthenticated' ? (
        <Notice
          tone="warning"
          title="Your payment method has not been saved yet"
          data-outcome
          tabIndex={-1}
        >
          <p>You are logged in again, so you can submit it now.</p>
        </Notice>
      ) : (
        <PaymentOutcome explanation={form.explanation} supportEmail={helpEmail} />
      )}
      <SubmitPayment isBusy={form.isBusy} />
    </FormView>
  );
}
