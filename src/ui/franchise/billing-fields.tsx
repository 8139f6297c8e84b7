import { provisionalIdProblems, type UpdateFields } from '../../domain/franchise/payment-update';
import { COUNTRIES } from '../../domain/places/countries';
import { statesOf } from '../../domain/places/states';
import { Config } from '../../domain/shared/config';
import { SelectField, TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import layout from '../payment/form.module.css';
import { EmailField } from '../payment/hinted-field';
import { StateOptions } from './state-options';

const COUNTRY_OPTIONS = COUNTRIES.map(({ code, name }) => (
  <option key={code} value={code}>
    {name}
  </option>
));

export function BillingFields(form: Fields<UpdateFields>) {
  const { billingCountry } = form.values;
  // Said as soon as the place is chosen, since no amount of typing will get past it.
  const refusals = provisionalIdProblems(form.values, useService(Config));
  const place = (field: 'billingCountry' | 'billingState') => ({
    ...form.field(field),
    ...(refusals[field] && { error: refusals[field] }),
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
        {...form.field('billingAddress')}
        placeholder="Include Suite, Unit etc"
        autoComplete="billing street-address"
      />
      <TextField {...form.field('billingCity')} autoComplete="billing address-level2" />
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
        {...form.field('billingPostal')}
        inputMode={billingCountry === 'US' ? 'numeric' : 'text'}
        autoComplete="billing postal-code"
        className={layout.half}
      />
      <EmailField {...form.field('billingEmail')} autoComplete="billing email" />
    </div>
  );
}
