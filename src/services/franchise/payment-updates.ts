import { switchMap, throwError, type Observable } from 'rxjs';
import type { Config } from '../../domain/config';
import {
  billingOf,
  updateProblems,
  type UpdateFields,
} from '../../domain/franchise/payment-update';
import { TokenFailure } from '../../domain/payment/payment-failure';
import type { FranchiseApi } from '../../ports/franchise/franchise-api';
import type { PaymentMethods } from '../payment/payment-methods';

export class PaymentUpdates {
  constructor(
    private readonly methods: PaymentMethods,
    private readonly api: FranchiseApi,
    private readonly config: Config,
  ) {}

  submit(fields: UpdateFields, storeIds: string[]): Observable<void> {
    // The server would accept a provisional id or too many stores, so no caller may send either.
    const [problem] = updateProblems(fields, storeIds, this.config);
    if (problem) return throwError(() => new TokenFailure(problem.message));

    const billing = billingOf(fields, this.config);
    return this.methods
      .tokenize(fields, storeIds.length === 1 ? storeIds[0] : undefined)
      .pipe(switchMap((method) => this.api.updatePayment(method, billing, storeIds)));
  }
}
