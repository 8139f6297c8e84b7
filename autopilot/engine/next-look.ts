import { offPlanAtMs } from '../rules/off-plan';
import { GATHER_MS } from '../rules/off-plan-news';
import { isOpen, targetInForce } from '../rules/setting-state';
import type { Decision, Round } from './round';

/** Nothing is decided on a list that is older than this. */
export const FRESH_MS = 30_000;
export const FIRST_LOOK_MS = 5000;
/** The list is read this long before a boundary, so that the commands can start on time. */
const LEAD_MS = 15_000;

const soonest = (times: number[], afterMs: number) =>
  times.reduce((first, ms) => (ms > afterMs ? Math.min(first, ms) : first), Infinity);

/** When a room next goes off plan, or its news has waited long enough for others'. */
export const nextNewsMs = (round: Round): number =>
  soonest(
    round.held().flatMap(({ state }) => {
      const atMs = offPlanAtMs(state);
      return atMs === undefined ? [] : [atMs, atMs + GATHER_MS];
    }),
    round.nowMs,
  );

/** When a list may show something that the link is waiting for, or has to be fresh. */
export function nextLookMs(
  round: Round,
  decisions: Decision[],
  { readAtMs, nowMs, hasMore }: { readAtMs: number; nowMs: number; hasMore: boolean },
): number {
  const changes = round.held().flatMap(({ state }) => {
    const target = targetInForce(state);
    const isFirstTry = isOpen(target) && target.status !== 'due' && (target.streak ?? 0) <= 1;
    const mayExpire =
      target?.reached && !target.isByHand && !target.keeps && state.mix?.name === state.seen;
    return (isFirstTry ? target.sentAtMs : mayExpire ? state.mix?.endsAtMs : undefined) ?? [];
  });
  const lastMs = changes.reduce((last, ms) => (ms <= nowMs ? Math.max(last, ms) : last), -Infinity);
  // Quick looks at first, to see what was sent or a mix's end, and ever fewer.
  const quickMs =
    Math.max(readAtMs, lastMs) + Math.max(hasMore ? FRESH_MS : FIRST_LOOK_MS, (nowMs - lastMs) / 2);
  const retriesMs = decisions.flatMap(({ retryAtMs }) => retryAtMs ?? []);
  return Math.min(
    quickMs,
    Math.max(soonest(changes, nowMs), readAtMs + FIRST_LOOK_MS),
    soonest([round.agenda.nextBoundaryMs() - LEAD_MS], nowMs),
    Math.max(Math.min(soonest(retriesMs, 0), nextNewsMs(round)), readAtMs + FRESH_MS),
  );
}
