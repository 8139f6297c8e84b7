import type { Failure } from '../../src/domain/shared/failure';
import type { Context } from '../context';
import { apiFailureOf } from '../rules/causes';
import { afterFailure } from '../rules/tries';
import { FEWEST_CALLS } from '../upstream/budget';
import type { Decision, Round, Sight } from './round';
import { isSetback } from './run-paced';
import { sendSteps } from './send-steps';

/** A crash leaves at most this many tries in doubt. */
const BATCH = 100;

/** Unmutes, then first tries, then retries. One that needs its zone's mixes costs two calls, and holds up no other. */
const rankOf = ({ command, isRetry }: Decision) =>
  command?.kind === 'mute' && !command.muted
    ? Number(!!isRetry)
    : (isRetry ? 4 : 2) + Number(!command);

export interface Leftover {
  /** What the rate limit, or an edit, made it leave. */
  left?: 'tries' | 'retries';
  /** A call that had failed before has now been accepted. */
  isApiBack: boolean;
}

/** Sends what is due in batches, and then reads mixes ahead. Throws where the API as a whole has failed. */
export async function workQueue(
  context: Context,
  round: Round,
  { view, mixes }: Sight,
  due: Decision[],
  isInterrupted: () => boolean,
): Promise<Leftover> {
  const { budget, playback } = view.api;
  const room = () => (isInterrupted() ? 0 : Math.floor(Math.min(BATCH, budget.left())));
  let retries = budget.retriesLeft();
  let queue = due
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) ||
        (a.state.target?.triedAtMs ?? 0) - (b.state.target?.triedAtMs ?? 0),
    )
    .filter(({ isRetry }) => !isRetry || retries-- > 0);
  const hasMoreRetries = queue.length < due.length;
  let isApiBack = false;
  let batchFailure: Failure | undefined;

  for (let size = room(); queue.length && size >= FEWEST_CALLS; size = room()) {
    const isDear = queue.slice(0, size).some(({ needsMixes }) => needsMixes);
    const batch = queue.splice(0, isDear ? Math.floor(size / 2) : size);
    for (const { isRetry } of batch) if (isRetry) budget.noteRetry();
    const read = await mixes.read(
      batch.flatMap(({ needsMixes, task }) => (needsMixes && task.report) || []),
    );
    const decisions = batch.flatMap(({ task }) => {
      const decision = round.decideAgain(task);
      const failure = decision?.needsMixes && read.failures.get(task.report?.zoneId ?? null);
      return failure && !isSetback(failure)
        ? {
            ...decision,
            state: afterFailure(decision.state, apiFailureOf(failure), context.clock.now()),
          }
        : (decision ?? []);
    });
    const { sent, setback } = await sendSteps(context, round, playback, decisions);

    for (const { task, state, failure, isAccepted } of sent) {
      // The mix may have gone since its zone's list was read.
      if (task.kind === 'mix' && task.report && ['refused', 'absent'].includes(failure?.kind ?? ''))
        mixes.forget(task.report);
      isApiBack ||= isAccepted && typeof state.target?.reason === 'object';
    }
    const stop = setback ?? read.setback;
    if (stop) throw stop;
    if (sent.length === BATCH && sent.every(({ failure }) => failure)) {
      // More of the same would fare no better. Other settings may.
      const failed = new Set(sent.map(({ task }) => task.kind));
      queue = queue.filter(({ task }) => !failed.has(task.kind));
      batchFailure = sent[0]?.failure;
    }
  }
  if (batchFailure) throw batchFailure;
  if (queue.length) return { left: 'tries', isApiBack };

  const unprepared = round.unprepared();
  const some = unprepared.slice(0, Math.max(room(), 0));
  const { setback } = await mixes.read(some);
  // Any other failure costs nothing yet: they are read again at the next turn.
  if (setback?.kind === 'rate-limited') throw setback;
  const hasMore = some.length < unprepared.length && !some.some((player) => mixes.isUnread(player));
  return { left: hasMore ? 'tries' : hasMoreRetries ? 'retries' : undefined, isApiBack };
}
