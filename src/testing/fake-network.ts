import { defer, map, type Observable } from 'rxjs';
import { Failure, type FailureDetails, type FailureKind } from '../domain/shared/failure';
import type { Clock } from '../ports/clock';

/** Carries a fake port's calls: records them, and lets a test fail or delay them by name. */
export class FakeNetwork {
  readonly calls: { name: string; args: unknown[] }[] = [];
  private readonly failures = new Map<string, { failure: Failure; times: number }>();
  private readonly delays = new Map<string, number>();

  constructor(private readonly clock: Clock) {}

  /** The server acts at once; its answer arrives when the clock next advances. */
  call<Args extends unknown[], T>(name: string, answer: (...args: Args) => T) {
    return (...args: Args): Observable<T> =>
      defer(() => {
        this.calls.push({ name, args });
        const fault = this.failures.get(name);
        const result = fault && fault.times-- > 0 ? fault.failure : answer(...args);
        return this.clock.after(this.delays.get(name) ?? 0).pipe(
          map(() => {
            if (result instanceof Failure) throw result;
            return result;
          }),
        );
      });
  }

  fail(name: string, kind: FailureKind, times = Infinity, details?: FailureDetails): void {
    this.failures.set(name, { failure: new Failure(kind, details), times });
  }

  delay(name: string, ms: number): void {
    this.delays.set(name, ms);
  }

  heal(): void {
    this.failures.clear();
    this.delays.clear();
  }

  /** The arguments of each call of this name so far. */
  sent(name: string): unknown[][] {
    return this.calls.filter((call) => call.name === name).map(({ args }) => args);
  }
}
