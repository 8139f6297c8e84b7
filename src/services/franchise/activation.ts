import { BehaviorSubject, EMPTY, map, Observable, switchMap, tap, throwError } from 'rxjs';
import {
  completed,
  CONTACT_FIELDS,
  type ActivationFields,
} from '../../domain/franchise/activation';
import type { PaymentReceipt } from '../../domain/franchise/receipt';
import { textsIn } from '../../domain/franchise/texts';
import type { TokenizedMethod } from '../../domain/payment/method';
import { asFailure, Failure } from '../../domain/shared/failure';
import { storeLabel } from '../../domain/shared/store-label';
import type { Clock } from '../../ports/clock';
import type { FranchiseApi } from '../../ports/franchise-api';
import type { TabStore } from '../../ports/store';
import type { Releases } from '../releases/releases';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import { SENT_PREFIX, type Visitors } from './visitors';

/** The provider keeps a token for 60 minutes; the rest is a margin. */
const TOKEN_HELD_MS = 55 * 60_000;

const CONTACTS = `${SENT_PREFIX}contacts`;

export type HeldPayment =
  | { status: 'held'; method: TokenizedMethod; expiresAt: number }
  | { status: 'none' | 'expired' | 'spent' };

/** Holds the payment token, in memory alone, until the activation form goes with it. */
export class Activation {
  private readonly payment = new BehaviorSubject<HeldPayment>({ status: 'none' });
  readonly payment$: Stream<HeldPayment> = this.payment;

  constructor(
    private readonly api: FranchiseApi,
    private readonly clock: Clock,
    private readonly tab: TabStore,
    private readonly visitors: Visitors,
    releases: Releases,
    scope: Scope,
  ) {
    // A reload would lose the token, which is as much unsaved input as anything typed.
    const holding$ = new Observable(() => releases.hold({ warns: true }));
    scope.run(this.payment.pipe(switchMap(({ status }) => (status === 'held' ? holding$ : EMPTY))));
    scope.run(visitors.left$, () => this.forget());
    const expiries$ = this.payment.pipe(
      switchMap(({ status }) => (status === 'held' ? clock.after(TOKEN_HELD_MS) : EMPTY)),
    );
    scope.run(expiries$, () => this.payment.next({ status: 'expired' }));
  }

  /** A second activation starts from the first one's contacts. */
  lastContacts(): Partial<ActivationFields> {
    return textsIn(this.tab.read(CONTACTS), CONTACT_FIELDS);
  }

  startOver(): void {
    this.tab.remove(CONTACTS);
    this.forget();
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
    this.payment.next({ status: 'none' });
  }

  submit(fields: ActivationFields): Observable<PaymentReceipt> {
    const method = this.usableMethod();
    if (!method)
      return throwError(
        () => new Failure('refused', { serverMessage: 'Payment method is required' }),
      );
    const [sent, isStillHere] = [completed(fields), this.visitors.stillHere()];
    const stores = (sent.isTransfer ? sent.storeNumbers.split(',') : [sent.storeNumber]).map(
      storeLabel,
    );
    return this.api.activate(sent, method).pipe(
      map(() => ({ label: method.label, stores, atMs: this.clock.now() })),
      tap({
        next: () => {
          if (isStillHere()) this.tab.write(CONTACTS, textsIn(sent, CONTACT_FIELDS));
          this.forget();
        },
        error: (error) => {
          // Only these say that the server did not touch the token.
          const { kind, details } = asFailure(error);
          const isUntouched =
            (kind === 'network' && details.isUnapplied) ||
            ['rate-limited', 'expired-form'].includes(kind);
          if (!isUntouched) this.payment.next({ status: 'spent' });
        },
      }),
    );
  }
}
