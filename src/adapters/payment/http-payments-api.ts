import type { TokenizedMethod } from '../../domain/payment/method';
import type { PaymentsApi } from '../../ports/payments-api';
import type { HttpClient } from '../http/http-client';
import { confirmedPayment } from './payment-replies';

export class HttpPaymentsApi implements PaymentsApi {
  constructor(private readonly http: HttpClient) {}

  addMethod(locationId: string, { oneTimeToken, type, name }: TokenizedMethod) {
    const fields = { one_time_token: oneTimeToken, location: { id: locationId }, type, name };
    return this.http.submit('POST', '/payment', fields).pipe(confirmedPayment);
  }
}
