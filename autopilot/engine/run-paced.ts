import { tap, type Observable } from 'rxjs';
import { asFailure, type Failure } from '../../src/domain/shared/failure';
import type { Clock } from '../../src/ports/clock';
import { PacedQueue } from '../../src/services/board/paced-queue';
import type { Settled } from '../../src/services/shared/stream';

/** These say that the next call would fare no better. */
const isSetback = ({ kind, details }: Failure) =>
  ['rate-limited', 'unauthenticated', 'expired-form', 'network', 'timeout'].includes(kind) ||
  [502, 503, 504].includes(details.status ?? 0);

/** The portal's paced queue, which here stops at a setback: the link waits, and then looks afresh. */
export async function runPaced<Job, T>(
  jobs: Job[],
  work: (job: Job) => Observable<T>,
  clock: Clock,
) {
  const outcome = { results: new Map<Job, Settled<T>>(), setback: null as Failure | null };
  function noteFailure(error: unknown) {
    if (!isSetback(asFailure(error))) return;
    outcome.setback ??= asFailure(error);
    queue.cancel();
  }
  const queue: PacedQueue<Job, T> = new PacedQueue(
    jobs,
    (job) => work(job).pipe(tap({ error: noteFailure })),
    clock,
    { onPause() {} },
  );
  await queue.run().forEach(({ job, result }) => void outcome.results.set(job, result));
  return outcome;
}
