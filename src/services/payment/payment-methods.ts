import { map, switchMap, tap, type Observable } from 'rxjs';
import {
  CHAIN_LOCATION_ID,
  holderOf,
  labelOf,
  secretsOf,
  type MethodFields,
  type TokenizedMethod,
} from '../../domain/payment/method';
import type { TokenFailure } from '../../domain/payment/payment-failure';
import type { PaymentsApi } from '../../ports/payments-api';
import type { Tokenizer } from '../../ports/tokenizer';
import type { UsageLog } from '../../ports/usage-log';

/** A provider's description may quote the number that it refused. */
const withoutDigits = (text: string) => text.replace(/\d/g, '#');

/** Turns typed card and bank details into a token, and saves that. */
export class PaymentMethods {
  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly api: PaymentsApi,
    private readonly usage: UsageLog,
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
    return method$.pipe(
      switchMap((method) => this.api.addMethod(locationId, method).pipe(map(() => method))),
    );
  }
}
