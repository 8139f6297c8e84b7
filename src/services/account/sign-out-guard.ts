import { BehaviorSubject } from 'rxjs';
import type { Stream } from '../shared/stream';

/** Why the user should think twice about signing out just now. */
export class SignOutGuard {
  private readonly objection = new BehaviorSubject<string | null>(null);
  readonly objection$: Stream<string | null> = this.objection;
  private standing: { reason: string }[] = [];

  /** Stands until the returned function is called. */
  object(reason: string): () => void {
    const standing = { reason };
    this.set([...this.standing, standing]);
    return () => this.set(this.standing.filter((other) => other !== standing));
  }

  private set(standing: { reason: string }[]): void {
    this.standing = standing;
    this.objection.next(standing.map(({ reason }) => reason).join(' ') || null);
  }
}
