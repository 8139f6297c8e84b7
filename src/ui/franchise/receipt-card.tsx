import { Printer } from 'lucide-react';
import type { PaymentReceipt } from '../../domain/franchise/receipt';
import { counted } from '../../domain/shared/text';
import { formatTime } from '../../domain/shared/time-format';
import { Button } from '../kit/controls/button';
import { Card, Row } from '../kit/controls/layout';
import { useUpdateHold } from '../kit/hooks/use-update-hold';
import styles from './receipt-card.module.css';

export default function ReceiptCard({
  receipt: { label, stores, atMs },
}: {
  receipt: PaymentReceipt;
}) {
  useUpdateHold();
  return (
    <Card aria-label="Receipt" className={styles.receipt}>
      <Row className={styles.head}>
        <h2>Receipt</h2>
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
      </Row>
      <dl>
        <dt>Payment method</dt>
        <dd>{label}</dd>
        <dt>Saved</dt>
        <dd>{formatTime(atMs, { dateStyle: 'long', timeStyle: 'long' })}</dd>
        <dt>{counted(stores.length, 'store')}</dt>
        {stores.map((store, index) => (
          <dd key={index} dir="auto">
            {store}
          </dd>
        ))}
      </dl>
    </Card>
  );
}
