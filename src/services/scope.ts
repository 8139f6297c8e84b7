import { ReplaySubject, takeUntil, type Observable } from 'rxjs';

/** The life of an area. What runs in it stops when the area closes, as at sign-out. */
export class Scope {
  private readonly ended = new ReplaySubject<void>(1);

  run<T>(source$: Observable<T>, next?: (value: T) => void): void {
    this.limit(source$).subscribe(next);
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
