import { CreditCard, Landmark } from 'lucide-react';
import { useEffect, useId, type ChangeEvent } from 'react';
import { CARD_TYPES, cardTypeOf, compact, regroup } from '../../domain/payment/card-number';
import {
  cardNumberHint,
  digitsHint,
  expiryHint,
  routingNumberHint,
} from '../../domain/payment/hints';
import { ACCOUNT_TYPES, expiryYears, type MethodFields } from '../../domain/payment/method';
import { formatTime } from '../../domain/shared/time-format';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Ticker } from '../../services/shared/ticker';
import { Choice, SelectField, TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import styles from './form.module.css';
import { Advice, HintedField } from './hinted-field';

const TYPES = [
  { type: 'card', name: 'Credit Card', Icon: CreditCard },
  { type: 'ach', name: 'ACH', Icon: Landmark },
] as const;

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1).padStart(2, '0'),
  name: formatTime(new Date(2000, index).getTime(), { month: 'long' }),
}));

const DELETIONS: Record<string, 'backward' | 'forward'> = {
  deleteContentBackward: 'backward',
  deleteContentForward: 'forward',
};

function CardFields(form: Fields<MethodFields>) {
  const { values, change } = form;
  const nowMs = useService(Ticker).now();
  const expiryAdvice = expiryHint(values.expireMonth, values.expireYear, nowMs);

  function typeNumber({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const keptEveryDigit = compact(target.value) === compact(values.cardNumber);
    const deletedGap = keptEveryDigit
      ? DELETIONS[(nativeEvent as InputEvent).inputType]
      : undefined;
    const { text, caret } = regroup(
      target.value,
      target.selectionStart ?? target.value.length,
      deletedGap,
    );
    // Were React to write the new value, the caret would jump to the end.
    target.value = text;
    if (target === document.activeElement) target.setSelectionRange(caret, caret);
    const cardType = cardTypeOf(text);
    const isNewType = cardType && cardType !== cardTypeOf(values.cardNumber);
    change({ cardNumber: text, ...(isNewType && { cardType }) });
  }

  return (
    <>
      <TextField
        {...form.field('cardFirstName')}
        autoComplete="cc-given-name"
        className={styles.half}
      />
      <TextField
        {...form.field('cardLastName')}
        autoComplete="cc-family-name"
        className={styles.half}
      />
      <HintedField
        {...form.field('cardNumber')}
        onChange={typeNumber}
        advise={cardNumberHint}
        inputMode="numeric"
        autoComplete="cc-number"
        className={styles.number}
      />
      <SelectField
        {...form.field('expireMonth')}
        autoComplete="cc-exp-month"
        hint={expiryAdvice && <Advice text={expiryAdvice} />}
        className={styles.half}
      >
        <option value="">Month</option>
        {MONTHS.map(({ value, name }) => (
          <option key={value} value={value}>{`${value} - ${name}`}</option>
        ))}
      </SelectField>
      <SelectField {...form.field('expireYear')} autoComplete="cc-exp-year" className={styles.half}>
        <option value="">Year</option>
        {expiryYears(nowMs).map((year) => (
          <option key={year}>{year}</option>
        ))}
      </SelectField>
      <HintedField
        {...form.field('cvv')}
        label="Card CVV"
        advise={digitsHint}
        placeholder={values.cardType === 'AmEx' ? '4 digits' : '3 digits'}
        inputMode="numeric"
        autoComplete="cc-csc"
        className={styles.half}
      />
      <SelectField {...form.field('cardType')} autoComplete="cc-type" className={styles.half}>
        <option value="">Choose</option>
        {CARD_TYPES.map(({ type, name }) => (
          <option key={type} value={type}>
            {name}
          </option>
        ))}
      </SelectField>
    </>
  );
}

function BankFields(form: Fields<MethodFields>) {
  // Off, so that the browser does not keep these among its form suggestions.
  const number = { inputMode: 'numeric', autoComplete: 'off', className: styles.number } as const;
  return (
    <>
      <TextField
        {...form.field('achFirstName')}
        autoComplete="billing given-name"
        className={styles.half}
      />
      <TextField
        {...form.field('achLastName')}
        autoComplete="billing family-name"
        className={styles.half}
      />
      <HintedField
        {...form.field('routingNumber')}
        {...number}
        advise={routingNumberHint}
        placeholder="9 digits"
      />
      <HintedField {...form.field('accountNumber')} {...number} advise={digitsHint} />
      <SelectField {...form.field('accountType')}>
        <option value="">Choose</option>
        {Object.entries(ACCOUNT_TYPES).map(([type, name]) => (
          <option key={type} value={type}>
            {name}
          </option>
        ))}
      </SelectField>
    </>
  );
}

/** The choice between card and bank account, and the fields of the chosen one. */
export function MethodFieldset(form: Fields<MethodFields>) {
  const group = useId();
  const methods = useService(PaymentMethods);
  useEffect(() => methods.prepare(), [methods]);
  return (
    <div className={styles.fields}>
      <div role="radiogroup" aria-label="Payment type" className={styles.types}>
        {TYPES.map(({ type, name, Icon }) => (
          <Choice
            key={type}
            type="radio"
            name={group}
            checked={form.values.type === type}
            onChange={() => form.change({ type })}
            label={
              <>
                <Icon />
                <span>{name}</span>
              </>
            }
          />
        ))}
      </div>
      {form.values.type === 'card' ? <CardFields {...form} /> : <BankFields {...form} />}
    </div>
  );
}
