import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  activationRules,
  BLANK_ACTIVATION,
  KEPT_OF_ACTIVATION,
} from '../../domain/franchise/activation';
import { CHAIN_LOCATION_ID, type TokenizedMethod } from '../../domain/payment/method';
import { explainActivationFailure } from '../../domain/payment/payment-failure';
import { pathTo } from '../../domain/shared/paths';
import { Activation } from '../../services/franchise/activation';
import { ACTIVATION_FORM, Autosave } from '../../services/franchise/autosave';
import { Visitors } from '../../services/franchise/visitors';
import { TransferReader } from '../../services/franchise/transfer-reader';
import { Button } from '../kit/controls/button';
import { Muted, Stack } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { ProblemList } from '../kit/form/problem-list';
import { drawAttention, useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { usePreload } from '../kit/hooks/use-preload';
import { useStream } from '../kit/hooks/use-stream';
import { useDocumentTitle } from '../kit/hooks/use-title';
import { Badge } from '../kit/states/notice';
import { PaymentDialog } from '../payment/payment-dialog';
import { PaymentOutcome } from '../payment/payment-notes';
import { ActivationPayment } from './activation-payment';
import {
  BillingSection,
  ContactSection,
  SignatureSection,
  StoreSection,
} from './activation-sections';
import styles from './forms.module.css';
import { ACTIVATED, NextSteps, ReceiptCard } from './splash';
import { useHelpEmail } from './use-help-email';

function AutosaveNotice() {
  const isKept = useStream(useService(Autosave).isKept$);
  return (
    <div role="status" className={styles.draftNotice}>
      {isKept && (
        <Badge tone="success" icon={CircleCheck}>
          Draft saved on this device
        </Badge>
      )}
      {isKept === false && (
        <Badge tone="warning" icon={TriangleAlert}>
          This browser cannot keep a draft
        </Badge>
      )}
    </div>
  );
}

export function ActivationPage() {
  const activation = useService(Activation);
  const navigate = useNavigate();
  const payment = useStream(activation.payment$);
  const [isAdding, setIsAdding] = useState(false);
  const readTransfer = useStream(useService(TransferReader).read$);
  const form = useForm({
    name: ACTIVATION_FORM,
    initial: BLANK_ACTIVATION,
    prefill: () => activation.lastContacts(),
    rules: (values) =>
      activationRules(values, activation.payment$.value.status === 'held', readTransfer),
    kept: KEPT_OF_ACTIVATION,
    send: (values) => activation.submit(values),
    explain: explainActivationFailure,
    onSent: (receipt) => void navigate(pathTo('activated'), { replace: true, state: { receipt } }),
    saySent: () => [ACTIVATED],
  });
  const { problems, explanation } = form;
  useDocumentTitle('Activation form');
  usePreload(ReceiptCard);
  usePreload(NextSteps);

  const visitors = useService(Visitors);
  const onLeft = useEffectEvent(form.refill);
  useEffect(() => {
    const subscription = visitors.left$.subscribe(() => onLeft());
    return () => subscription.unsubscribe();
  }, [visitors]);

  // Once the dialog has closed, and handed the focus back to whatever opened it.
  const submitButton = useRef<HTMLButtonElement>(null);
  const [corrections, setCorrections] = useState(0);
  useEffect(() => void (corrections && drawAttention(submitButton.current)), [corrections]);

  function hold(method: TokenizedMethod) {
    activation.hold(method);
    // A doubt about the last attempt still stands.
    if (!explanation || explanation.isUnknown) return;
    form.reset();
    setCorrections(corrections + 1);
  }

  function startOver() {
    activation.startOver();
    form.discard();
  }

  return (
    <Stack className={styles.page}>
      <div className={styles.heading}>
        <h1>Activation form</h1>
        <Muted>
          All fields are required. Your activation link and license key are sent within 3 business
          days.
        </Muted>
      </div>
      <FormView form={form} onSubmitCapture={() => activation.usableMethod()}>
        <PaymentOutcome explanation={explanation} supportEmail={useHelpEmail()}>
          {payment.status === 'spent' && !explanation?.isUnknown && (
            <Button variant="link" onClick={() => setIsAdding(true)}>
              Add the payment method again
            </Button>
          )}
        </PaymentOutcome>
        {/* On its own, the missing payment method is pointed out where it is added. */}
        {Object.keys(problems)[0] !== 'payment' && <ProblemList {...form} />}
        <DraftNotice form={form} title="Your draft has been restored">
          <p>A draft holds no signature or payment details.</p>
          <ConfirmButton
            variant="link"
            question="Start over?"
            consequence="This clears the whole form, and its payment method."
            yes="Clear the form"
            onConfirm={startOver}
          >
            Start over
          </ConfirmButton>
        </DraftNotice>
        <StoreSection {...form} />
        <ContactSection {...form} />
        <BillingSection {...form} />
        <SignatureSection {...form} />
        <ActivationPayment
          {...form.field('payment')}
          payment={payment}
          onAdd={() => setIsAdding(true)}
          onRemove={() => activation.forget()}
        />
        <Button ref={submitButton} type="submit" variant="primary" isBusy={form.isBusy}>
          Submit
        </Button>
      </FormView>
      <AutosaveNotice />
      {isAdding && (
        <PaymentDialog
          locationId={CHAIN_LOCATION_ID}
          onCreated={hold}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Stack>
  );
}
