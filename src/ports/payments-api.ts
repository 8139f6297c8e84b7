import type { Observable } from 'rxjs';
import type { TokenizedMethod } from '../domain/payment/method';

export abstract class PaymentsApi {
  abstract addMethod(locationId: string, method: TokenizedMethod): Observable<void>;
}
