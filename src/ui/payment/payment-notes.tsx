import { Lock } from 'lucide-react';
import { Config } from '../../domain/config';
import { cardTypeOf, groupCardNumber } from '../../domain/payment/card-number';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import styles from './form.module.css';
import type { FormState } from './controls';
import type { MethodFields } from '../../domain/payment/method';

/** The deployment's notice and test numbers, which is how a demo says that it is one. */
export function DeploymentNotice({ values, change }: FormState<MethodFields>) {
  const { notice, testNumbers } = useService(Config).payment;
  if (!notice && !testNumbers.length) return null;
  const fillIn = (number: string) =>
    change(
      values.type === 'card'
        ? { cardNumber: groupCardNumber(number), cardType: cardTypeOf(number) ?? values.cardType }
        : { accountNumber: number },
    );
  return (
    <Notice role="note">
      {notice && <p>{notice}</p>}
      {testNumbers.length > 0 && (
        <details className={styles.testNumbers}>
          <summary>Test numbers</summary>
          {testNumbers.map(({ number, outcome }) => (
            <button key={number} type="button" onClick={() => fillIn(number)}>
              <strong>{groupCardNumber(number)}</strong> {outcome}
            </button>
          ))}
        </details>
      )}
    </Notice>
  );
}

export const SubmitPayment = ({ isBusy }: { isBusy: boolean }) => (
  <div className={styles.submit}>
    <Button type="submit" variant="primary" isBusy={isBusy}>
      Submit
    </Button>
    <p role="status">
      <Lock />
      {isBusy ? 'Saving. Please keep this open.' : 'Only our payment provider sees your numbers.'}
    </p>
  </div>
);
