import { EMPTY, exhaustMap, first, of, repeat, startWith, type Observable } from 'rxjs';
import type { Clock } from '../../ports/clock';
import type { Page } from '../../ports/page';
import type { Store } from '../../ports/store';
import type { Scope } from '../shared/scope';

const NAME = 'change-sender';
/** How long a tab that crashed keeps the others waiting. */
const LEASE_MS = 20_000;
const RENEW_MS = 2000;

/** The right to send a bulk change, which one tab has at a time. Web Locks would need HTTPS. */
export class SendingLease {
  private readonly tab = Math.random();
  private renewedAtMs: number | null = null;
  /** Another tab has given it up, or let it run out. */
  readonly freed$: Observable<unknown>;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    page: Page,
    scope: Scope,
  ) {
    const untilFree$ = clock.after(RENEW_MS).pipe(
      repeat(),
      first(() => !this.isTaken()),
    );
    this.freed$ = store.changedElsewhere(NAME).pipe(
      startWith(null),
      exhaustMap((name) => (this.isTaken() ? untilFree$ : name ? of(null) : EMPTY)),
    );
    scope.run(page.leaving$, () => this.release());
    scope.onEnd(() => this.release());
  }

  isOurs(): boolean {
    return this.renewedAtMs !== null;
  }

  /** By another tab. */
  isTaken(): boolean {
    const { tab, atMs } = Object(this.store.read(NAME));
    return tab !== this.tab && Math.abs(this.clock.now() - atMs) < LEASE_MS;
  }

  /** Takes or renews it. False when another tab has it. */
  hold(): boolean {
    const now = this.clock.now();
    if (this.renewedAtMs !== null && Math.abs(now - this.renewedAtMs) < RENEW_MS) return true;
    this.renewedAtMs = this.isTaken() ? null : now;
    if (this.isOurs()) this.store.write(NAME, { tab: this.tab, atMs: now });
    return this.isOurs();
  }

  /** Renews it while subscribed, and emits if it is lost, as a frozen tab's may be. */
  lost(): Observable<unknown> {
    return this.clock.after(RENEW_MS).pipe(
      repeat(),
      first(() => !this.hold()),
    );
  }

  release(): void {
    if (this.isOurs() && !this.isTaken()) this.store.remove(NAME);
    this.renewedAtMs = null;
  }
}
