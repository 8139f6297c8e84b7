import { useNavigate } from 'react-router-dom';
import { map } from 'rxjs';
import {
  BLANK_UPDATE,
  chosenStoreIds,
  KEPT_OF_UPDATE,
  updateRules,
  type OwnedStore,
} from '../../domain/franchise/payment-update';
import type { PaymentReceipt } from '../../domain/franchise/receipt';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { Ticker } from '../../services/shared/ticker';
import { Card, Muted } from '../kit/controls/layout';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { ProblemList } from '../kit/form/problem-list';
import { useService } from '../kit/hooks/services';
import { MethodFieldset } from '../payment/method-fields';
import { DeploymentNotice, PaymentOutcome, SubmitPayment } from '../payment/payment-notes';
import { usePaymentForm } from '../payment/use-payment-form';
import { BillingFields } from './billing-fields';
import styles from './forms.module.css';
import { PAYMENT_UPDATED } from './splash';
import { StoreChecklist } from './store-checklist';
import { useHelpEmail } from './use-help-email';

/** Its draft is the owner's own. */
export function useUpdateForm(email: string | null, stores: OwnedStore[]) {
  const updates = useService(PaymentUpdates);
  const config = useService(Config);
  const navigate = useNavigate();
  const ticker = useService(Ticker);
  return usePaymentForm({
    name: `payment-update.${email}`,
    initial: { ...BLANK_UPDATE, ...updates.doneBy(email).billing },
    rules: (values) => updateRules(values, chosenStoreIds(values, stores), config),
    kept: KEPT_OF_UPDATE,
    send(values) {
      const ids = chosenStoreIds(values, stores);
      const names = stores.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
      return updates
        .submit(values, ids, email)
        .pipe(map((label): PaymentReceipt => ({ label, stores: names, atMs: ticker.now() })));
    },
    onSent: (receipt) =>
      void navigate(pathTo('paymentUpdated'), { replace: true, state: { receipt } }),
    saySent: () => [PAYMENT_UPDATED],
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
      <PaymentOutcome explanation={form.explanation} supportEmail={useHelpEmail()} />
      <SubmitPayment isBusy={form.isBusy} />
    </FormView>
  );
}
