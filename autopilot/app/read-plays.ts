import type { Gap, Play } from '../../src/contract/autopilot/history';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { timelinesOf, type VisiblePlayer } from '../access/visible-players';
import type { Context } from '../context';
import { longestStepMs } from '../rules/history-cursor';
import { gapsIn } from '../rules/play-gaps';
import { without, type Span } from '../rules/spans';

/** More than any day has, short of a player that changes track every minute. */
export const PLAYS_IN_A_PAGE = 2000;

/** The parts of a span whose plays the reader may see, that are still kept, and that have come. */
export const playableSpans = (
  { clock, keptDays }: Context,
  { sinceMs, hidden }: VisiblePlayer,
  [fromMs, toMs]: Span,
): Span[] =>
  without(
    [
      Math.max(fromMs, sinceMs, clock.now() - keptDays.plays * DAY_MS),
      Math.min(toMs, clock.now() + 1),
    ],
    hidden,
  );

/** The gaps of a store's day, of which `plays` are all the plays. */
export async function readGaps(
  context: Context,
  seen: VisiblePlayer,
  window: Span,
  plays: Play[],
): Promise<Gap[]> {
  const { storage, clock, pollMs } = context;
  const [fromMs, toMs] = window;
  const keptFromMs = playableSpans(context, seen, window)[0]?.[0] ?? toMs;
  const [read] = await timelinesOf(context, [seen], keptFromMs);
  // The day may begin in the middle of a track.
  const overnight = await storage.plays.of(
    seen.player,
    playableSpans(context, seen, [fromMs - DAY_MS, fromMs]),
    0,
    1,
  );
  // What has played since the last list is on its way, and no gap.
  const seenAtMs = read?.cursor?.seenAtMs ?? 0;
  const untilMs = clock.now() - seenAtMs <= longestStepMs(pollMs) ? seenAtMs : clock.now();
  return read
    ? gapsIn([fromMs, Math.min(toMs, untilMs)], [...plays, ...overnight], read.timeline)
    : [];
}
