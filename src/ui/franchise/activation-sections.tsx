import { copiesBilling, type ActivationFields } from '../../domain/franchise/activation';
import { startDateHint, STORE_NUMBER_HINT } from '../../domain/payment/hints';
import { isProvince } from '../../domain/places/states';
import { localDay } from '../../domain/shared/dates';
import { Ticker } from '../../services/shared/ticker';
import { Button } from '../kit/controls/button';
import { Choice, SelectField, TextArea, TextField } from '../kit/controls/field';
import { Card, Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import layout from '../payment/form.module.css';
import { EmailField, HintedField } from '../payment/hinted-field';
import styles from './forms.module.css';
import { TransferSummarySlot } from './slots';
import { StateOptions } from './state-options';

type Form = Fields<ActivationFields>;

// Without a limit, a date field takes years of six digits.
const DATE = { type: 'date', max: '9999-12-31' };

function Address({ form, of }: { form: Form; of: 'store' | 'billing' }) {
  const purpose = of === 'store' ? 'shipping' : 'billing';
  return (
    <>
      <TextField {...form.field(`${of}Address`)} autoComplete={`${purpose} street-address`} />
      <TextField {...form.field(`${of}City`)} autoComplete={`${purpose} address-level2`} />
      <SelectField
        {...form.field(`${of}State`)}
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
        {...form.field(`${of}Zip`)}
        inputMode={isProvince(form.values[`${of}State`]) ? 'text' : 'numeric'}
        autoComplete={`${purpose} postal-code`}
        className={layout.half}
      />
    </>
  );
}

function TransferField({ form }: { form: Form }) {
  const Summary = useService(TransferSummarySlot).View;
  return (
    <>
      <TextArea
        {...form.field('storeNumbers')}
        rows={3}
        hint="The stores that you are taking over, such as 1201, 1205-1208."
      />
      <Summary fields={form.values} onAnswers={(storeAnswers) => form.change({ storeAnswers })} />
    </>
  );
}

export function StoreSection(form: Form) {
  const { isTransfer } = form.values;
  const today = localDay(useService(Ticker).now());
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
          <TransferField form={form} />
        ) : (
          <>
            <TextField
              {...form.field('storeNumber')}
              hint={STORE_NUMBER_HINT}
              inputMode="numeric"
              autoComplete="off"
            />
            <Address form={form} of="store" />
            <TextField {...form.field('storePhone')} type="tel" autoComplete="shipping tel" />
          </>
        )}
        <HintedField
          {...form.field('serviceStartDate')}
          {...DATE}
          hint={'\u00a0'}
          advise={(day, isTyping) => (isTyping ? null : startDateHint(day, today))}
        />
      </div>
    </Card>
  );
}

export function ContactSection(form: Form) {
  return (
    <Card>
      <h2>Primary contact</h2>
      <TextField {...form.field('contactName')} autoComplete="name" />
      <TextField {...form.field('contactPhone')} type="tel" autoComplete="tel" />
      <EmailField {...form.field('contactEmail')} autoComplete="email" />
    </Card>
  );
}

export function BillingSection(form: Form) {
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
          <TextField {...form.field('billingContactName')} autoComplete="billing name" />
          <TextField {...form.field('billingContactPhone')} type="tel" autoComplete="billing tel" />
          <EmailField {...form.field('billingContactEmail')} autoComplete="billing email" />
        </div>
      )}
    </Card>
  );
}

export function SignatureSection(form: Form) {
  const ticker = useService(Ticker);
  return (
    <Card>
      <h2>Sign and date</h2>
      <div>
        <TextField
          {...form.field('signature')}
          placeholder="Type your full name"
          autoComplete="off"
        />
        <p aria-hidden dir="auto" className={styles.echo}>
          {form.values.signature}
        </p>
      </div>
      <div className={styles.dated}>
        <TextField {...form.field('date')} {...DATE} />
        <Button onClick={() => form.change({ date: localDay(ticker.now()) })}>Today</Button>
      </div>
    </Card>
  );
}
