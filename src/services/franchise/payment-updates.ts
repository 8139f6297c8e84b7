import { switchMap, throwError, type Observable } from 'rxjs';
import { billingOf, updateRules, type UpdateFields } from '../../domain/franchise/payment-update';
import { TokenFailure } from '../../domain/payment/payment-failure';
import type { Config } from '../../domain/shared/config';
import { problemsIn } from '../../domain/shared/form';
import type { FranchiseApi } from '../../ports/franchise-api';
import type { PaymentMethods } from '../payment/payment-methods';

export class PaymentUpdates {
  constructor(
    private readonly methods: PaymentMethods,
    private readonly api: FranchiseApi,
    private readonly config: Config,
  ) {}

  submit(fields: UpdateFields, storeIds: string[]): Observable<void> {
    // The server would accept a provisional id or too many stores, so no caller may send either.
    const [problem] = Object.values(problemsIn(updateRules(fields, storeIds, this.config), fields));
    if (problem) return throwError(() => new TokenFailure(problem));

    const billing = billingOf(fields, this.config);
    return this.methods
      .tokenize(fields, storeIds.length === 1 ? storeIds[0] : undefined)
      .pipe(switchMap((method) => this.api.updatePayment(method, billing, storeIds)));
  }
}
