import { CreditCard, Landmark } from 'lucide-react';
import { useId, type ChangeEvent } from 'react';
import { CARD_TYPES, cardTypeOf, compact, regroup } from '../../domain/payment/card-number';
import {
  cardNumberHint,
  digitsHint,
  expiryHint,
  routingNumberHint,
} from '../../domain/payment/hints';
import {
  ACCOUNT_TYPES,
  expiryYears,
  METHOD_LABELS,
  type MethodFields,
} from '../../domain/payment/method';
import { Ticker } from '../../services/ticker';
import { Choice, SelectField, TextField } from '../kit/field';
import { useService } from '../kit/services';
import styles from './form.module.css';
import { Advice, HintedField } from './hinted-field';
import { controlsOf, type FormState } from './controls';

const TYPES = [
  { type: 'card', name: 'Credit Card', Icon: CreditCard },
  { type: 'ach', name: 'ACH', Icon: Landmark },
] as const;

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1).padStart(2, '0'),
  name: new Date(2000, index).toLocaleString('en-US', { month: 'long' }),
}));

const DELETIONS: Record<string, 'backward' | 'forward'> = {
  deleteContentBackward: 'backward',
  deleteContentForward: 'forward',
};

function CardFields(form: FormState<MethodFields>) {
  const { values, change } = form;
  const control = controlsOf(form, METHOD_LABELS);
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
        {...control('cardFirstName')}
        autoComplete="cc-given-name"
        className={styles.half}
      />
      <TextField
        {...control('cardLastName')}
        autoComplete="cc-family-name"
        className={styles.half}
      />
      <HintedField
        {...control('cardNumber')}
        onChange={typeNumber}
        advise={cardNumberHint}
        inputMode="numeric"
        autoComplete="cc-number"
        className={styles.number}
      />
      <SelectField
        {...control('expireMonth')}
        autoComplete="cc-exp-month"
        hint={expiryAdvice && <Advice text={expiryAdvice} />}
        className={styles.half}
      >
        <option value="">Month</option>
        {MONTHS.map(({ value, name }) => (
          <option key={value} value={value}>{`${value} - ${name}`}</option>
        ))}
      </SelectField>
      <SelectField {...control('expireYear')} autoComplete="cc-exp-year" className={styles.half}>
        <option value="">Year</option>
        {expiryYears(nowMs).map((year) => (
          <option key={year}>{year}</option>
        ))}
      </SelectField>
      <HintedField
        {...control('cvv')}
        label="Card CVV"
        advise={digitsHint}
        placeholder={values.cardType === 'AmEx' ? '4 digits' : '3 digits'}
        inputMode="numeric"
        autoComplete="cc-csc"
        className={styles.half}
      />
      <SelectField {...control('cardType')} autoComplete="cc-type" className={styles.half}>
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

function BankFields(form: FormState<MethodFields>) {
  const control = controlsOf(form, METHOD_LABELS);
  // Off, so that the browser does not keep these among its form suggestions.
  const number = { inputMode: 'numeric', autoComplete: 'off', className: styles.number } as const;
  return (
    <>
      <TextField
        {...control('achFirstName')}
        autoComplete="billing given-name"
        className={styles.half}
      />
      <TextField
        {...control('achLastName')}
        autoComplete="billing family-name"
        className={styles.half}
      />
      <HintedField
        {...control('routingNumber')}
        {...number}
        advise={routingNumberHint}
        placeholder="9 digits"
      />
      <HintedField {...control('accountNumber')} {...number} advise={digitsHint} />
      <SelectField {...control('accountType')}>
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
export function MethodFieldset(form: FormState<MethodFields>) {
  const group = useId();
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
                {name}
              </>
            }
          />
        ))}
      </div>
      {form.values.type === 'card' ? <CardFields {...form} /> : <BankFields {...form} />}
    </div>
  );
}
