import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  activationProblems,
  BLANK_ACTIVATION,
  type ActivationFields,
} from '../../domain/franchise/activation';
import { FRANCHISE_PATHS, SUCCESS_MESSAGES } from '../../domain/franchise/pages';
import { differs, problemAt } from '../../domain/payment/form-fields';
import { CHAIN_LOCATION_ID } from '../../domain/payment/method';
import { explainActivationFailure } from '../../domain/payment/payment-failure';
import { Activation } from '../../services/franchise/activation';
import { ActivationDraft } from '../../services/franchise/activation-draft';
import { Button } from '../kit/button';
import { Form, Muted, Stack } from '../kit/layout';
import { Badge, Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';
import { useDocumentTitle } from '../kit/use-title';
import { useUnsavedInput } from '../kit/use-unsaved-input';
import { PaymentDialog } from '../payment/payment-dialog';
import { ProblemList } from '../payment/problem-list';
import { SubmissionFailure } from '../payment/submission-failure';
import { useProblems } from '../payment/use-problems';
import { useSubmission } from '../payment/use-submission';
import { ActivationPayment } from './activation-payment';
import {
  BillingSection,
  ContactSection,
  SignatureSection,
  StoreSection,
} from './activation-sections';
import styles from './forms.module.css';
import { useHelpEmail } from './use-help-email';

function DraftNotice() {
  const notice = useStream(useService(ActivationDraft).notice$);
  return (
    <div role="status" className={styles.draftNotice}>
      {notice === 'saved' && (
        <Badge tone="success" icon={CircleCheck}>
          Draft saved on this device
        </Badge>
      )}
      {notice === 'not-saved' && (
        <Badge tone="warning" icon={TriangleAlert}>
          This browser cannot keep a draft
        </Badge>
      )}
    </div>
  );
}

export function ActivationPage() {
  const activation = useService(Activation);
  const draft = useService(ActivationDraft);
  const navigate = useNavigate();
  const payment = useStream(activation.payment$);
  const [start, setStart] = useState(() => draft.restore() ?? BLANK_ACTIVATION);
  const [values, setValues] = useState(start);
  const [isAdding, setIsAdding] = useState(false);
  const problemsWith = (hasPayment: boolean) => [
    ...activationProblems(values),
    ...problemAt('payment', hasPayment ? null : 'Payment method is required'),
  ];
  const problems = useProblems(problemsWith(payment.status === 'held'));
  // On its own, the missing payment method is pointed out where it is added.
  const lacksOnlyPayment = problems.shown[0]?.field === 'payment';
  const isBusy = useStream(activation.isSending$);
  const { submit, explanation } = useSubmission(
    explainActivationFailure,
    SUCCESS_MESSAGES.signup_success,
  );
  const change = (changes: Partial<ActivationFields>) =>
    setValues((before) => ({ ...before, ...changes }));
  const form = { values, change, problems };

  useDocumentTitle('Activation form');
  useUnsavedInput(differs(values, start) || payment.status === 'held');
  useEffect(() => void (values === start || draft.save(values)), [draft, values, start]);

  function send() {
    if (isBusy) return;
    const method = activation.usableMethod();
    if (!problems.check(problemsWith(method !== null)) || !method) return;
    submit(
      () => activation.submit(values, method),
      () => void navigate(FRANCHISE_PATHS.activated, { replace: true }),
    );
  }

  function startOver() {
    activation.forget();
    setStart(BLANK_ACTIVATION);
    setValues(BLANK_ACTIVATION);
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
      <Form noValidate onSubmit={send}>
        <SubmissionFailure explanation={explanation} supportEmail={useHelpEmail()}>
          {payment.status === 'spent' && !explanation?.isUnknown && (
            <Button variant="link" onClick={() => setIsAdding(true)}>
              Add the payment method again
            </Button>
          )}
        </SubmissionFailure>
        <ProblemList problems={lacksOnlyPayment ? { ...problems, shown: [] } : problems} />
        {start !== BLANK_ACTIVATION && (
          <Notice title="Your draft has been restored">
            <p>A draft holds no signature or payment details.</p>
            <Button variant="link" disabled={isBusy} onClick={startOver}>
              Start over
            </Button>
          </Notice>
        )}
        <StoreSection {...form} />
        <ContactSection {...form} />
        <BillingSection {...form} />
        <SignatureSection {...form} />
        <ActivationPayment
          problems={problems}
          payment={payment}

          isOnlyProblem={lacksOnlyPayment}
          isBusy={isBusy}
          onAdd={() => setIsAdding(true)}
        />
        <Button type="submit" variant="primary" isBusy={isBusy}>
          Submit
        </Button>
      </Form>
      <DraftNotice />
      {isAdding && (
        <PaymentDialog
          locationId={CHAIN_LOCATION_ID}
          onCreated={(method) => activation.hold(method)}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Stack>
  );
}
