import { localDay } from '../../domain/assumed/dates';
import {
  ACTIVATION_LABELS,
  copiesBilling,
  type ActivationFields,
} from '../../domain/franchise/activation';
import { statesOf } from '../../domain/reference/states';
import { Ticker } from '../../services/ticker';
import { Button } from '../kit/button';
import { Choice, SelectField, TextArea, TextField } from '../kit/field';
import { Card, Muted } from '../kit/layout';
import { useService } from '../kit/services';
import { controlsOf, type FormState } from '../payment/controls';
import layout from '../payment/form.module.css';
import { EmailField } from '../payment/hinted-field';
import styles from './forms.module.css';
import { StateOptions } from './state-options';

type Form = FormState<ActivationFields>;

// Without a limit, a date field takes years of six digits.
const DATE = { type: 'date', max: '9999-12-31' };

function Address({ form, of }: { form: Form; of: 'store' | 'billing' }) {
  const control = controlsOf(form, ACTIVATION_LABELS);
  const purpose = of === 'store' ? 'shipping' : 'billing';
  const isCanadian = statesOf('CA').some(
    ({ abbreviation }) => abbreviation === form.values[`${of}State`],
  );
  return (
    <>
      <TextField {...control(`${of}Address`)} autoComplete={`${purpose} street-address`} />
      <TextField {...control(`${of}City`)} autoComplete={`${purpose} address-level2`} />
      <SelectField
        {...control(`${of}State`)}
        autoComplete={`${purpose} address-level1`}
        className={layout.half}
      >
        <option value="">Choose</option>
        <optgroup label="United States">
          <StateOptions countryCode="US" />
        </optgroup>
        <optgroup label="Canada">
          <StateOptions countryCode="CA" />
        </optgroup>
      </SelectField>
      <TextField
        {...control(`${of}Zip`)}
        inputMode={isCanadian ? 'text' : 'numeric'}
        autoComplete={`${purpose} postal-code`}
        className={layout.half}
      />
    </>
  );
}

export function StoreSection(form: Form) {
  const control = controlsOf(form, ACTIVATION_LABELS);
  const { isTransfer } = form.values;
  return (
    <Card>
      <h2>Store</h2>
      <Choice
        type="checkbox"
        label="This is an ownership transfer"
        checked={isTransfer}
        onChange={({ target }) => form.change({ isTransfer: target.checked, isBillingSame: false })}
      />
      <div className={layout.fields}>
        {isTransfer ? (
          <TextArea
            {...control('storeNumbers')}
            rows={3}
            hint="The stores that you are taking over, separated by commas or one per line."
          />
        ) : (
          <>
            <TextField {...control('storeNumber')} inputMode="numeric" autoComplete="off" />
            <Address form={form} of="store" />
            <TextField {...control('storePhone')} type="tel" autoComplete="shipping tel" />
          </>
        )}
        <TextField {...control('serviceStartDate')} {...DATE} />
      </div>
    </Card>
  );
}

export function ContactSection(form: Form) {
  const control = controlsOf(form, ACTIVATION_LABELS);
  return (
    <Card>
      <h2>Primary contact</h2>
      <TextField {...control('contactName')} autoComplete="name" />
      <TextField {...control('contactPhone')} type="tel" autoComplete="tel" />
      <EmailField {...control('contactEmail')} autoComplete="email" />
    </Card>
  );
}

export function BillingSection(form: Form) {
  const control = controlsOf(form, ACTIVATION_LABELS);
  const isCopied = copiesBilling(form.values);
  return (
    <Card>
      <h2>Billing</h2>
      <div>
        <Choice
          type="checkbox"
          label="Billing same as store"
          checked={isCopied}
          disabled={form.values.isTransfer}
          onChange={({ target }) => form.change({ isBillingSame: target.checked })}
        />
        {form.values.isTransfer && <Muted>A transfer has no store address to copy.</Muted>}
        {isCopied && <Muted>We will use the store’s address and the primary contact.</Muted>}
      </div>
      {!isCopied && (
        <div className={layout.fields}>
          <Address form={form} of="billing" />
          <TextField {...control('billingContactName')} autoComplete="billing name" />
          <TextField {...control('billingContactPhone')} type="tel" autoComplete="billing tel" />
          <EmailField {...control('billingContactEmail')} autoComplete="billing email" />
        </div>
      )}
    </Card>
  );
}

export function SignatureSection(form: Form) {
  const control = controlsOf(form, ACTIVATION_LABELS);
  const ticker = useService(Ticker);
  return (
    <Card>
      <h2>Sign and date</h2>
      <div>
        <TextField {...control('signature')} placeholder="Type your full name" autoComplete="off" />
        <p aria-hidden dir="auto" className={styles.echo}>
          {form.values.signature}
        </p>
      </div>
      <div className={styles.dated}>
        <TextField {...control('date')} {...DATE} />
        <Button onClick={() => form.change({ date: localDay(ticker.now()) })}>Today</Button>
      </div>
    </Card>
  );
}
