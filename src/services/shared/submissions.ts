import { BehaviorSubject, type Observable } from 'rxjs';
import type { Failure } from '../../domain/shared/failure';
import { settled, type Settled, type Stream } from './stream';
import type { Toasts } from './toasts';

export interface Submission<Reply> {
  write$: Observable<Reply>;
  /** What to tell a user who has left the form. No lines, no message. */
  toldAway(result: Settled<Reply>): string[];
  /** Leads back to the form. */
  wayBack: { to: string; onFollow?: () => void };
}

/** Forms on their way, by name. A write outlasts its form, and so does the news of how it ended. */
export class Submissions {
  private readonly states = new BehaviorSubject<ReadonlyMap<string, 'sending' | Failure>>(
    new Map(),
  );
  readonly states$: Stream<ReadonlyMap<string, 'sending' | Failure>> = this.states;
  private readonly watchers = new Map<string, (reply: never) => void>();
  private readonly failureToasts = new Map<string, number>();

  constructor(private readonly toasts: Toasts) {}

  isSending(name: string): boolean {
    return this.states.value.get(name) === 'sending';
  }

  /** The form is on screen, and says how things stand itself, until the returned function is called. */
  watch<Reply>(name: string, onSent: (reply: Reply) => void): () => void {
    this.watchers.set(name, onSent);
    this.toasts.dismiss(this.failureToasts.get(name) ?? NaN);
    return () => {
      this.watchers.delete(name);
      this.forgetFailure(name);
    };
  }

  /** Not bound to the scope: a sign-in, for one, ends the area that it was sent from. */
  send<Reply>(name: string, submission: Submission<Reply>): void {
    this.set(name, 'sending');
    submission.write$.pipe(settled()).subscribe((result) => {
      this.set(name, result.status === 'failed' ? result.failure : null);
      const watcher = this.watchers.get(name);
      if (!watcher) this.tell(name, submission, result);
      else if (result.status === 'ready') watcher(result.value as never);
    });
  }

  forgetFailure(name: string): void {
    if (!this.isSending(name)) this.set(name, null);
  }

  private tell<Reply>(
    name: string,
    { toldAway, wayBack }: Submission<Reply>,
    result: Settled<Reply>,
  ): void {
    const [message, ...details] = toldAway(result);
    if (!message) return;
    if (result.status === 'failed') {
      const action = { label: 'Back to the form', ...wayBack };
      this.failureToasts.set(name, this.toasts.keep({ message, tone: 'error', details, action }));
    } else if (details.length) this.toasts.keep({ message, tone: 'success', details });
    else this.toasts.show(message, 'success');
  }

  private set(name: string, state: 'sending' | Failure | null): void {
    const states = new Map(this.states.value);
    if (state) states.set(name, state);
    else states.delete(name);
    this.states.next(states);
  }
}
