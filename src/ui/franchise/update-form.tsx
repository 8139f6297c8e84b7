import { useNavigate } from 'react-router-dom';
import { Config } from '../../domain/config';
import { FRANCHISE_PATHS, SUCCESS_MESSAGES } from '../../domain/franchise/pages';
import {
  updateProblems,
  type OwnedStore,
  type UpdateFields,
} from '../../domain/franchise/payment-update';
import { explainPaymentFailure } from '../../domain/payment/payment-failure';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { Card, Form, Muted } from '../kit/layout';
import { useService } from '../kit/services';
import { MethodFieldset } from '../payment/method-fields';
import { DeploymentNotice, SubmitPayment } from '../payment/payment-notes';
import { ProblemList } from '../payment/problem-list';
import { SubmissionFailure } from '../payment/submission-failure';
import { usePaymentForm } from '../payment/use-payment-form';
import { useSubmission } from '../payment/use-submission';
import { BillingFields } from './billing-fields';
import styles from './forms.module.css';
import { StoreChecklist } from './store-checklist';
import { useHelpEmail } from './use-help-email';

export type UpdateEntry = UpdateFields & { selected: ReadonlySet<string> };

interface Props {
  stores: OwnedStore[];
  values: UpdateEntry;
  change: (changes: Partial<UpdateEntry>) => void;
}

export function UpdateForm({ stores, values, change }: Props) {
  const updates = useService(PaymentUpdates);
  const navigate = useNavigate();
  const onlyStore = stores.length === 1 ? stores[0] : undefined;
  const storeIds = stores.map(({ id }) => id).filter((id) => onlyStore || values.selected.has(id));
  const { problems, formProps } = usePaymentForm(
    updateProblems(values, storeIds, useService(Config)),
  );
  const { submit, isBusy, explanation } = useSubmission(
    explainPaymentFailure,
    SUCCESS_MESSAGES.payment_update_success,
  );
  const form = { values, change, problems };
  const send = () =>
    submit(
      () => updates.submit(values, storeIds),
      () => void navigate(FRANCHISE_PATHS.updated, { replace: true }),
    );

  return (
    <Form {...formProps(send)}>
      <ProblemList problems={problems} />
      {!onlyStore && (
        <StoreChecklist
          {...problems.at('stores')}
          stores={stores}
          selected={values.selected}
          onChange={(selected) => change({ selected })}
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
      <SubmissionFailure explanation={explanation} supportEmail={useHelpEmail()} />
      <SubmitPayment isBusy={isBusy} />
    </Form>
  );
}
