import { map, switchMap, tap, throwError, type Observable } from 'rxjs';
import {
  BILLING_FIELDS,
  billingOf,
  updateRules,
  type OwnedStore,
  type UpdateFields,
} from '../../domain/franchise/payment-update';
import { textsIn } from '../../domain/franchise/texts';
import { TokenFailure } from '../../domain/payment/payment-failure';
import type { Config } from '../../domain/shared/config';
import { problemsIn } from '../../domain/shared/form';
import type { FranchiseApi } from '../../ports/franchise-api';
import type { TabStore } from '../../ports/store';
import type { AddedMethods } from '../payment/added-methods';
import type { PaymentMethods } from '../payment/payment-methods';
import { SENT_PREFIX, type Visitors } from './visitors';

export class PaymentUpdates {
  constructor(
    private readonly methods: PaymentMethods,
    private readonly added: AddedMethods,
    private readonly api: FranchiseApi,
    private readonly visitors: Visitors,
    private readonly config: Config,
    private readonly tab: TabStore,
  ) {}

  /** What an owner with several batches has sent from this tab. */
  doneBy(owner: string | null): { billing: Partial<UpdateFields>; storeIds: string[] } {
    const { billing, storeIds } = Object(this.tab.read(SENT_PREFIX + owner));
    return {
      billing: textsIn(billing, BILLING_FIELDS),
      storeIds: Array.isArray(storeIds) ? storeIds : [],
    };
  }

  doubtAbout(stores: OwnedStore[], owner: string | null): string | null {
    return this.added.doubtAbout(stores, `${owner}`);
  }

  /** Emits the label of the method that was saved. */
  submit(fields: UpdateFields, storeIds: string[], owner: string | null): Observable<string> {
    // The server would accept a provisional id or too many stores, so no caller may send either.
    const [problem] = Object.values(problemsIn(updateRules(fields, storeIds, this.config), fields));
    if (problem) return throwError(() => new TokenFailure(problem));

    const billing = billingOf(fields, this.config);
    const isStillHere = this.visitors.stillHere();
    return this.methods.tokenize(fields, storeIds.length === 1 ? storeIds[0] : undefined).pipe(
      switchMap((method) => {
        // It would go out under the name of whoever logs in next.
        if (!isStillHere()) throw new TokenFailure('You were logged out, so it was not saved.');
        const write$ = this.api.updatePayment(method, billing, storeIds);
        return this.added
          .track(write$, method.label, storeIds, `${owner}`)
          .pipe(map(() => method.label));
      }),
      tap(
        () =>
          isStillHere() &&
          this.tab.write(SENT_PREFIX + owner, {
            billing: textsIn(fields, BILLING_FIELDS),
            storeIds: [...new Set([...this.doneBy(owner).storeIds, ...storeIds])],
          }),
      ),
    );
  }
}
