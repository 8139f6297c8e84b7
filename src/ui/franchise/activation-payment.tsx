import { CreditCard } from 'lucide-react';
import type { HeldPayment } from '../../services/franchise/activation';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { Notice } from '../kit/states/notice';

const WHY_AGAIN = {
  none: null,
  expired:
    'For your security, payment details are kept for 55 minutes. Please add them again; the rest of the form is as you left it.',
  spent:
    'Payment details work for one attempt. Please add them again; the rest of the form is as you left it.',
};

interface Props {
  payment: HeldPayment;
  id: string;
  error: string | undefined;
  onAdd: () => void;
  onRemove: () => void;
}

export function ActivationPayment({ payment, id, error, onAdd, onRemove }: Props) {
  const isHeld = payment.status === 'held';
  const whyAgain = !isHeld && WHY_AGAIN[payment.status];
  return (
    <Card>
      <h2>Payment method</h2>
      {error && <Notice tone="error" title={error} />}
      {whyAgain && (
        <Notice tone="warning">
          <p>{whyAgain}</p>
        </Notice>
      )}
      {isHeld ? (
        <Notice tone="success" title="Payment Method has been saved">
          <p>{`${payment.method.label}. Submit this form to finish.`}</p>
        </Notice>
      ) : (
        <Muted>The credit card or bank account that pays for the service.</Muted>
      )}
      <Row>
        {/* One button in both roles, so that the focus has somewhere to return to. */}
        <Button
          id={id}
          variant={isHeld ? 'link' : 'secondary'}
          icon={isHeld ? undefined : CreditCard}
          data-faulty={error && true}
          onClick={onAdd}
        >
          {isHeld ? 'Use a different payment method' : 'Add Payment Method'}
        </Button>
        {isHeld && (
          <Button variant="link" onClick={onRemove}>
            Remove it
          </Button>
        )}
      </Row>
    </Card>
  );
}
