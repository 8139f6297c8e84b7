import { map } from 'rxjs';
import * as v from 'valibot';
import type { ActivationFields } from '../../domain/franchise/activation';
import type { Billing } from '../../domain/franchise/payment-update';
import type { TokenizedMethod } from '../../domain/payment/method';
import type { Clock } from '../../ports/clock';
import type { FranchiseApi } from '../../ports/franchise-api';
import { tokensIn } from '../account/account-replies';
import type { HttpClient } from '../http/http-client';
import { rows } from '../http/list-replies';
import { readList } from '../http/paging';
import { id, text } from '../http/schema';
import { confirmedPayment, withProvidersReason } from '../payment/payment-replies';

const store = v.pipe(
  v.object({ id, name: text }),
  v.transform(({ id, name }) => ({ id, name: name || `Unnamed store ${id}` })),
);

export const storesReply = rows(store, { name: 'locations' });

const storeFields = (form: ActivationFields) =>
  form.isTransfer
    ? { preowned_store_numbers: form.storeNumbers }
    : {
        store_number: form.storeNumber,
        store_address: form.storeAddress,
        store_city: form.storeCity,
        store_state: form.storeState,
        store_zip: form.storeZip,
        store_phone: form.storePhone,
      };

export class HttpFranchiseApi implements FranchiseApi {
  constructor(
    private readonly http: HttpClient,
    private readonly clock: Clock,
  ) {}

  signIn(email: string, storeNumber: string) {
    return this.http
      .submit('POST', '/login/player', { email, store_number: storeNumber })
      .pipe(map((body) => tokensIn(body, this.clock.now())));
  }

  stores() {
    return readList(this.http, '/location', storesReply, { query: { include_associated: 1 } });
  }

  updatePayment(method: TokenizedMethod, billing: Billing, storeIds: string[]) {
    const address = {
      category_type: 'billing',
      address_1: billing.address,
      city: billing.city,
      country_id: billing.countryId,
      postal: billing.postal,
      state_id: billing.stateId,
    };
    const contact = {
      email: billing.email,
      category_type: 'billing',
      first_name: method.firstName,
      last_name: method.lastName,
    };
    return this.http
      .submit('POST', '/payment/jimmyjohns', {
        one_time_token: method.oneTimeToken,
        type: method.type,
        name: method.name,
        location: { address: [address], contact: [contact] },
        // Last, so that a server that cuts the form short never cuts the billing details.
        relations: storeIds.map((storeId) => ({ type: 'Location', id: storeId })),
      })
      .pipe(confirmedPayment);
  }

  activate(form: ActivationFields, method: TokenizedMethod) {
    return this.http
      .write('POST', '/onboarding/jimmyjohns', {
        is_ownership_transfer: form.isTransfer,
        ...storeFields(form),
        service_start_date: form.serviceStartDate,
        primary_contact_name: form.contactName,
        primary_contact_phone: form.contactPhone,
        primary_contact_email: form.contactEmail,
        billing_same_as_store: form.isBillingSame,
        billing_address: form.billingAddress,
        billing_city: form.billingCity,
        billing_state: form.billingState,
        billing_zip: form.billingZip,
        billing_contact_name: form.billingContactName,
        billing_contact_phone: form.billingContactPhone,
        billing_contact_email: form.billingContactEmail,
        signature: form.signature,
        date: form.date,
        one_time_token: method.oneTimeToken,
        payment_type: method.type,
        payment_name: method.name,
        submitted: 'true',
      })
      .pipe(withProvidersReason);
  }
}
