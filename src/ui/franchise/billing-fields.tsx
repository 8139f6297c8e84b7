import { Config } from '../../domain/config';
import {
  BILLING_LABELS,
  provisionalIdProblems,
  type UpdateFields,
} from '../../domain/franchise/payment-update';
import { COUNTRIES } from '../../domain/reference/countries';
import { statesOf } from '../../domain/reference/states';
import { SelectField, TextField } from '../kit/field';
import { useService } from '../kit/services';
import { controlsOf, type FormState } from '../payment/controls';
import layout from '../payment/form.module.css';
import { EmailField } from '../payment/hinted-field';
import { StateOptions } from './state-options';

const COUNTRY_OPTIONS = COUNTRIES.map(({ code, name }) => (
  <option key={code} value={code}>
    {name}
  </option>
));

export function BillingFields(form: FormState<UpdateFields>) {
  const { billingCountry } = form.values;
  const control = controlsOf(form, BILLING_LABELS);
  // Said as soon as the place is chosen, since no amount of typing will get past it.
  const [refusal] = provisionalIdProblems(form.values, useService(Config));
  const place = (field: 'billingCountry' | 'billingState') => ({
    ...control(field),
    ...(refusal?.field === field && { error: refusal.message }),
  });
  return (
    <div className={layout.fields}>
      <SelectField
        {...place('billingCountry')}
        autoComplete="billing country"
        onChange={({ target }) => form.change({ billingCountry: target.value, billingState: '' })}
      >
        {COUNTRY_OPTIONS}
      </SelectField>
      <TextField
        {...control('billingAddress')}
        placeholder="Include Suite, Unit etc"
        autoComplete="billing street-address"
      />
      <TextField {...control('billingCity')} autoComplete="billing address-level2" />
      {statesOf(billingCountry).length > 0 && (
        <SelectField
          {...place('billingState')}
          autoComplete="billing address-level1"
          className={layout.half}
        >
          <option value="">Choose</option>
          <StateOptions countryCode={billingCountry} />
        </SelectField>
      )}
      <TextField
        {...control('billingPostal')}
        inputMode={billingCountry === 'US' ? 'numeric' : 'text'}
        autoComplete="billing postal-code"
        className={layout.half}
      />
      <EmailField {...control('billingEmail')} autoComplete="billing email" />
    </div>
  );
}
