import type { Observable } from 'rxjs';
import type { ActivationFields } from '../domain/franchise/activation';
import type { Billing, OwnedStore } from '../domain/franchise/payment-update';
import type { TokenizedMethod } from '../domain/payment/method';
import type { Listing } from '../domain/shared/listing';
import type { Tokens } from './credentials';

export abstract class FranchiseApi {
  abstract signIn(email: string, storeNumber: string): Observable<Tokens>;
  abstract stores(): Observable<Listing<OwnedStore>>;
  abstract updatePayment(
    method: TokenizedMethod,
    billing: Billing,
    storeIds: string[],
  ): Observable<void>;
  abstract activate(form: ActivationFields, method: TokenizedMethod): Observable<void>;
}
