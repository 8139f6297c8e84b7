import { BehaviorSubject, EMPTY, switchMap, tap, type Observable } from 'rxjs';
import { asFailure } from '../../domain/failure';
import { completed, type ActivationFields } from '../../domain/franchise/activation';
import type { TokenizedMethod } from '../../domain/payment/method';
import type { Clock } from '../../ports/clock';
import type { FranchiseApi } from '../../ports/franchise/franchise-api';
import type { Scope } from '../scope';
import type { Stream } from '../stream';
import type { ActivationDraft } from './activation-draft';

/** The provider keeps a token for 60 minutes; the rest is a margin. */
const TOKEN_HELD_MS = 55 * 60_000;

export type HeldPayment =
  | { status: 'held'; method: TokenizedMethod; expiresAt: number }
  | { status: 'none' | 'expired' | 'spent' };

/** Holds the payment token, in memory alone, until the activation form goes with it. */
export class Activation {
  private readonly payment = new BehaviorSubject<HeldPayment>({ status: 'none' });
  readonly payment$: Stream<HeldPayment> = this.payment;
  private readonly isSending = new BehaviorSubject(false);
  /** Outlives the form, which can be left and opened again while it is on its way. */
  readonly isSending$: Stream<boolean> = this.isSending;

  constructor(
    private readonly api: FranchiseApi,
    private readonly draft: ActivationDraft,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    const expiries$ = this.payment.pipe(
      switchMap(({ status }) => (status === 'held' ? clock.after(TOKEN_HELD_MS) : EMPTY)),
    );
    scope.run(expiries$, () => this.payment.next({ status: 'expired' }));
  }

  hold(method: TokenizedMethod): void {
    this.payment.next({ status: 'held', method, expiresAt: this.clock.now() + TOKEN_HELD_MS });
  }

  /** Goes by the time and not the timer, which stands still while a phone sleeps. */
  usableMethod(): TokenizedMethod | null {
    const payment = this.payment.value;
    if (payment.status !== 'held') return null;
    if (this.clock.now() < payment.expiresAt) return payment.method;
    this.payment.next({ status: 'expired' });
    return null;
  }

  forget(): void {
    this.draft.discard();
    this.payment.next({ status: 'none' });
  }

  submit(fields: ActivationFields, method: TokenizedMethod): Observable<void> {
    return this.api.activate(completed(fields), method).pipe(
      tap({
        subscribe: () => this.isSending.next(true),
        finalize: () => this.isSending.next(false),
        next: () => this.forget(),
        error: (error) => {
          // Only these say that the server did not touch the token.
          const { kind, details } = asFailure(error);
          const isUntouched = details.wasOffline || ['rate-limited', 'expired-form'].includes(kind);
          if (!isUntouched) this.payment.next({ status: 'spent' });
        },
      }),
    );
  }
}
