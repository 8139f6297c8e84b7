import { tap, type Observable } from 'rxjs';
import { asFailure, type Failure } from '../../src/domain/shared/failure';
import type { Clock } from '../../src/ports/clock';
import { PacedQueue } from '../../src/services/board/paced-queue';
import type { Settled } from '../../src/services/shared/stream';

/** So many calls in a row without an answer are the API's failure, and not their players'. */
const MOST_UNANSWERED = 12;

/** These say that the next call would fare no better, whichever player it is for. */
export const isSetback = ({ kind }: Failure): boolean =>
  kind === 'rate-limited' || kind === 'unauthenticated';

/** The portal's paced queue, which here stops at a setback: the link waits, and then looks afresh. */
export async function runPaced<Job, T>(
  jobs: Job[],
  work: (job: Job) => Observable<T>,
  clock: Clock,
) {
  const outcome = { results: new Map<Job, Settled<T>>(), setback: null as Failure | null };
  let unanswered = 0;
  function noteFailure(error: unknown) {
    const failure = asFailure(error);
    unanswered = ['network', 'timeout'].includes(failure.kind) ? unanswered + 1 : 0;
    if (!isSetback(failure) && unanswered < MOST_UNANSWERED) return;
    outcome.setback ??= failure;
    queue.cancel();
  }
  const queue: PacedQueue<Job, T> = new PacedQueue(
    jobs,
    (job) => work(job).pipe(tap({ next: () => (unanswered = 0), error: noteFailure })),
    clock,
    { onPause() {} },
  );
  await queue.run().forEach(({ job, result }) => void outcome.results.set(job, result));
  return outcome;
}
