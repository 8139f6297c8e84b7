import { BehaviorSubject, filter, Subject, takeUntil } from 'rxjs';
import { causeOf, type Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Scope } from './scope';
import type { Stream } from './stream';

const SHOWN_MS = 6000;
const MOST_AT_ONCE = 3;

export interface Toast {
  id: number;
  message: string;
  tone: 'success' | 'info' | 'error';
  /** The player, store or track that it is about. */
  about?: string;
  /** Lines under the message. */
  details: string[];
  /** Makes each of those lines a button. */
  onChoose?: (index: number) => void;
  /** Until it is dismissed. */
  stays?: boolean;
  /** A link under the text. */
  action?: { label: string; to: string; onFollow?: () => void };
}

export class Toasts {
  private readonly shown = new BehaviorSubject<Toast[]>([]);
  readonly shown$: Stream<Toast[]> = this.shown;
  private readonly dismissed = new Subject<number>();
  private lastId = 0;

  constructor(
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {}

  show(
    message: string,
    tone: Toast['tone'] = 'info',
    details: string[] = [],
    onChoose?: Toast['onChoose'],
  ): void {
    this.flash({ message, tone, details, onChoose });
  }

  /** Every message about a player names it. */
  showAbout(
    { title }: { title?: string },
    message: string,
    tone: Toast['tone'],
    details: string[] = [],
  ): void {
    this.flash({ message, tone, details, about: title });
  }

  /** For what the user must not miss. Gives the toast's id. */
  keep(toast: Omit<Toast, 'id' | 'stays'>): number {
    const id = ++this.lastId;
    this.shown.next([...this.shown.value, { ...toast, id, stays: true }]);
    return id;
  }

  showFailure(message: string, failure: Failure): void {
    this.show(message, 'error', [causeOf(failure)]);
  }

  dismiss(id: number): void {
    this.dismissed.next(id);
    this.shown.next(this.shown.value.filter((toast) => toast.id !== id));
  }

  private flash(shown: Omit<Toast, 'id'>): void {
    const id = ++this.lastId;
    const staying = this.shown.value.filter(({ stays }) => stays);
    const others = this.shown.value.filter(
      ({ stays, message, about }) => !stays && (message !== shown.message || about !== shown.about),
    );
    this.shown.next([...staying, ...[...others, { ...shown, id }].slice(-MOST_AT_ONCE)]);
    const dismissed$ = this.dismissed.pipe(filter((other) => other === id));
    this.scope.run(this.clock.after(SHOWN_MS).pipe(takeUntil(dismissed$)), () => this.dismiss(id));
  }
}
