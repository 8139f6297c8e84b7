import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardTypeOf, groupCardNumber } from '../../domain/payment/card-number';
import type { MethodFields } from '../../domain/payment/method';
import { Config } from '../../domain/shared/config';
import type { Explanation } from '../../domain/shared/explanation';
import { Button } from '../kit/controls/button';
import { ownText } from '../kit/controls/own-text';
import { Outcome } from '../kit/form/form-view';
import type { Fields } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import styles from './form.module.css';

/** The deployment's notice and test numbers, which is how a demo says that it is one. */
export function DeploymentNotice({ values, change }: Fields<MethodFields>) {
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
              <strong>{groupCardNumber(number)}</strong> <span>{outcome}</span>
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
      <span>
        {isBusy ? 'Saving. Please keep this open.' : 'Only our payment provider sees your numbers.'}
      </span>
    </p>
  </div>
);

interface OutcomeProps {
  explanation: Explanation | null;
  supportEmail: string | undefined;
  children?: ReactNode;
}

/** Where the outcome is unknown, only support can tell. */
export const PaymentOutcome = ({ explanation, supportEmail, children }: OutcomeProps) => (
  <Outcome explanation={explanation}>
    {explanation?.isUnknown && supportEmail && (
      <a href={`mailto:${supportEmail}`}>{supportEmail}</a>
    )}
    {ownText(children)}
  </Outcome>
);
