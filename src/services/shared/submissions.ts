import { BehaviorSubject, type Observable } from 'rxjs';
import type { Failure } from '../../domain/shared/failure';
import { settled, type Settled, type Stream } from './stream';
import type { Toasts } from './toasts';

export interface Submission<Reply> {
  write$: Observable<Reply>;
  /** What to tell a user who has left the form. No lines, no message. */
  toldAway(result: Settled<Reply>): string[];
  /** The store or track that such a message is about. */
  about?: () => string | undefined;
  /** Leads back to the form. */
  wayBack: { to: string; onFollow?: () => void };
}

/** `sent` lasts until the form has gone or is reset, which on a slow phone takes a while. */
type State = 'sending' | 'sent' | Failure;

/** Forms on their way, by name. A write outlasts its form, and so does the news of how it ended. */
export class Submissions {
  private readonly states = new BehaviorSubject<ReadonlyMap<string, State>>(new Map());
  readonly states$: Stream<ReadonlyMap<string, State>> = this.states;
  private readonly watchers = new Map<string, (reply: never) => boolean>();
  private readonly failureToasts = new Map<string, number>();

  constructor(private readonly toasts: Toasts) {}

  stateOf(name: string): State | undefined {
    return this.states.value.get(name);
  }

  /**
   * The form is on screen, and says how things stand itself, until the returned function is called.
   * `onSent` is false where the form holds something other than what was sent.
   */
  watch<Reply>(name: string, onSent: (reply: Reply) => boolean): () => void {
    this.watchers.set(name, onSent);
    this.toasts.dismiss(this.failureToasts.get(name) ?? NaN);
    return () => {
      this.watchers.delete(name);
      this.reset(name);
    };
  }

  /** Not bound to the scope: a sign-in, for one, ends the area that it was sent from. */
  send<Reply>(name: string, submission: Submission<Reply>): void {
    this.set(name, 'sending');
    submission.write$.pipe(settled()).subscribe((result) => {
      const watcher = this.watchers.get(name);
      const isFailed = result.status === 'failed';
      this.set(name, isFailed ? result.failure : 'sent');
      if (isFailed ? watcher : watcher?.(result.value as never)) return;
      if (!isFailed) this.reset(name);
      this.tell(name, submission, result);
    });
  }

  /** Forgets how the last write ended. */
  reset(name: string): void {
    if (this.stateOf(name) !== 'sending') this.set(name);
  }

  private tell<Reply>(name: string, submission: Submission<Reply>, result: Settled<Reply>): void {
    const [message, ...details] = submission.toldAway(result);
    if (!message) return;
    const about = submission.about?.();
    if (result.status === 'failed') {
      const action = { label: 'Back to the form', ...submission.wayBack };
      this.failureToasts.set(
        name,
        this.toasts.keep({ message, tone: 'error', about, details, action }),
      );
    } else if (details.length) this.toasts.keep({ message, tone: 'success', about, details });
    else this.toasts.showAbout({ title: about }, message, 'success');
  }

  private set(name: string, state?: State): void {
    const states = new Map(this.states.value);
    if (state) states.set(name, state);
    else states.delete(name);
    this.states.next(states);
  }
}
