import { BehaviorSubject, defer, tap, type Observable } from 'rxjs';
import { explainPaymentFailure } from '../../domain/payment/payment-failure';
import { momentLabel } from '../../domain/shared/dates';
import { asFailure } from '../../domain/shared/failure';
import { namesText } from '../../domain/shared/text';
import type { Clock } from '../../ports/clock';
import { ownerKey, type Store } from '../../ports/store';
import type { Author } from '../shared/drafts';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

const PREFIX = 'payment-added.';

export interface AddedMethod {
  /** As `CC xx111`. */
  label: string;
  atMs: number;
  /** It was sent, and no answer came. */
  isUnknown: boolean;
}

/**
 * The last method that each location was given from this browser. No call reads one back.
 * `owner` is for a franchise owner, whom the area's `Author` does not know.
 */
export class AddedMethods {
  private readonly changes = new BehaviorSubject(0);
  /** Counts up whenever `at` may answer differently. */
  readonly changes$: Stream<number> = this.changes;

  constructor(
    private readonly store: Store,
    private readonly author: Author,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    scope.run(store.changedElsewhere(PREFIX), () => this.announce());
  }

  at(locationId: string, owner?: string): AddedMethod | null {
    const { label, atMs, isUnknown } = Object(this.store.read(this.nameOf(locationId, owner)));
    return typeof label === 'string' && Number.isFinite(atMs)
      ? { label, atMs, isUnknown: isUnknown === true }
      : null;
  }

  /** Says which of these stores may have been given a method already. */
  doubtAbout(stores: { id: string; name: string }[], owner?: string): string | null {
    const doubted = stores.flatMap(({ id, name }) => {
      const method = this.at(id, owner);
      return method?.isUnknown ? [{ ...method, name }] : [];
    });
    const [last] = doubted.sort((one, other) => other.atMs - one.atMs);
    if (!last) return null;
    const names = doubted.filter(({ atMs }) => atMs === last.atMs).map(({ name }) => name);
    return `${last.label} was sent for ${namesText(names, 3)} (${momentLabel(last.atMs)}), and no answer came.`;
  }

  /** Notes the method as unknown before it goes out, since the tab may not live to hear the answer. */
  track<T>(write$: Observable<T>, label: string, ids: string[], owner?: string): Observable<T> {
    return defer(() => {
      const before = ids.map((id) => ({ name: this.nameOf(id, owner), was: this.at(id, owner) }));
      const note = (methodFor: (was: AddedMethod | null) => AddedMethod | null) => {
        for (const { name, was } of before) {
          const method = methodFor(was);
          if (method) this.store.write(name, method);
          else this.store.remove(name);
        }
        this.announce();
      };
      const atMs = this.clock.now();
      note(() => ({ label, atMs, isUnknown: true }));
      return write$.pipe(
        tap({
          // An owner's pages never show a saved method, and their device may be a shared one.
          next: () => note(() => (owner ? null : { label, atMs, isUnknown: false })),
          error: (error) => explainPaymentFailure(asFailure(error)).isUnknown || note((was) => was),
        }),
      );
    });
  }

  private announce(): void {
    this.changes.next(this.changes.value + 1);
  }

  private nameOf(locationId: string, owner = ownerKey(this.author.current())): string {
    return `${PREFIX}${owner}.${locationId}`;
  }
}
