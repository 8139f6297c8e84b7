import { BehaviorSubject, ReplaySubject, takeUntil, type Observable } from 'rxjs';
import type { Stream } from './stream';

/** The life of an area. What runs in it stops when the area closes, as at sign-out. */
export class Scope {
  private readonly ended = new ReplaySubject<void>(1);

  run<T>(source$: Observable<T>, next?: (value: T) => void): void {
    this.limit(source$).subscribe(next);
  }

  /** State that follows from other streams. It keeps its last value when the scope ends. */
  stream<T>(source$: Observable<T>, initial: T): Stream<T> {
    const latest = new BehaviorSubject(initial);
    this.run(source$, (value) => latest.next(value));
    return latest;
  }

  /** For a stream that someone else subscribes to. */
  limit<T>(source$: Observable<T>): Observable<T> {
    return source$.pipe(takeUntil(this.ended));
  }

  onEnd(action: () => void): void {
    this.ended.subscribe(action);
  }

  end(): void {
    this.ended.next();
    this.ended.complete();
  }
}
