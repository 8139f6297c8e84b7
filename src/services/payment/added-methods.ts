import { BehaviorSubject } from 'rxjs';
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

/** The last method that each location was given from this browser. No call reads one back. */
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

  at(locationId: string): AddedMethod | null {
    const { label, atMs, isUnknown } = Object(this.store.read(this.nameOf(locationId)));
    return typeof label === 'string' && Number.isFinite(atMs)
      ? { label, atMs, isUnknown: isUnknown === true }
      : null;
  }

  record(locationId: string, label: string, isUnknown = false): void {
    this.store.write(this.nameOf(locationId), { label, atMs: this.clock.now(), isUnknown });
    this.announce();
  }

  private announce(): void {
    this.changes.next(this.changes.value + 1);
  }

  private nameOf(locationId: string): string {
    return `${PREFIX}${ownerKey(this.author.current())}.${locationId}`;
  }
}
