import { defer, map, switchMap, tap, type Observable } from 'rxjs';
import {
  CHAIN_LOCATION_ID,
  holderOf,
  labelOf,
  secretsOf,
  type MethodFields,
  type TokenizedMethod,
} from '../../domain/payment/method';
import { fateAfter, PAYMENT_FATES, type TokenFailure } from '../../domain/payment/payment-failure';
import { asFailure, Failure } from '../../domain/shared/failure';
import type { PaymentsApi } from '../../ports/payments-api';
import type { Tokenizer } from '../../ports/tokenizer';
import type { UsageLog } from '../../ports/usage-log';
import type { Session } from '../account/session';
import type { AddedMethods } from './added-methods';

/** A provider's description may quote the number that it refused. */
const withoutDigits = (text: string) => text.replace(/\d/g, '#');

/** Turns typed card and bank details into a token, and saves that. */
export class PaymentMethods {
  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly api: PaymentsApi,
    private readonly usage: UsageLog,
    private readonly session: Session,
    private readonly added: AddedMethods,
  ) {}

  prepare(): void {
    this.tokenizer.prepare();
  }

  /** Each subscription asks for a new token, because one works only once. */
  tokenize(fields: MethodFields, locationId?: string): Observable<TokenizedMethod> {
    const { type } = fields;
    const record = (message: string) =>
      this.usage.record({ type: 'payment', pageName: 'PaymentMethod', locationId, message });
    return this.tokenizer.tokenFor(secretsOf(fields)).pipe(
      tap({
        next: () => record(`Token created (${type})`),
        error: ({ description }: TokenFailure) =>
          record(`Token failed (${type}): ${withoutDigits(description)}`),
      }),
      map((oneTimeToken) => ({ oneTimeToken, type, ...holderOf(fields), label: labelOf(fields) })),
    );
  }

  add(fields: MethodFields, locationId: string): Observable<TokenizedMethod> {
    const method$ = this.tokenize(fields, locationId);
    if (locationId === CHAIN_LOCATION_ID) return method$;
    return defer(() => {
      const { visit } = this.session.state$.value;
      const isOver = () => this.session.state$.value.visit !== visit;
      const tell = (fate: string) => isOver() && this.session.leaveWord(fate);
      const untilAnswered = this.session.state$.subscribe(() => tell(PAYMENT_FATES.unknown));
      return method$.pipe(
        switchMap((method) => {
          // It would go out under the name of whoever signs in next.
          if (isOver()) throw new Failure('unauthenticated', { isUnapplied: true });
          const write$ = this.api.addMethod(locationId, method);
          return this.added.track(write$, method.label, [locationId]).pipe(map(() => method));
        }),
        tap({
          next: () => tell(PAYMENT_FATES.saved),
          error: (error) => tell(fateAfter(asFailure(error))),
          finalize: () => untilAnswered.unsubscribe(),
        }),
      );
    });
  }
}
