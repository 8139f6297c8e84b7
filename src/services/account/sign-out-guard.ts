import { BehaviorSubject } from 'rxjs';
import type { Stream } from '../shared/stream';

/** Why the user should think twice about signing out just now. */
export class SignOutGuard {
  private readonly objection = new BehaviorSubject<string | null>(null);
  readonly objection$: Stream<string | null> = this.objection;

  /** Stands until the returned function is called. */
  object(reason: string): () => void {
    this.objection.next(reason);
    return () => this.objection.next(null);
  }
}
