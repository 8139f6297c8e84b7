import { setTimeout as sleep } from 'node:timers/promises';
import { wallText } from '../../src/domain/schedules/wall-time';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { chunksOf } from '../chunks';
import type { Context } from '../context';
import { MISSING_KEPT_DAYS } from '../rules/access-periods';
import { dropMissingPlayers } from './drop-players';
import { forgetUnwatched } from './stop-steering';

const KEPT_DAYS = { events: 30, verifiedSessions: 90, deliveries: 30, waysBack: 30, passes: 90 };
const PLAYERS_AT_ONCE = 10;

/** A turn is many small queries, and each would wait for a deletion. So each is followed by a pause this many times as long. */
const PAUSE = 5;

async function throttled<T>(work: () => Promise<T>): Promise<T> {
  const startMs = performance.now();
  const result = await work();
  await sleep(PAUSE * (performance.now() - startMs));
  return result;
}

/** A little at a time, so that no schedule waits for the database. Only for a clock that is confirmed. */
export async function prune(context: Context, stop: AbortSignal): Promise<void> {
  const { storage, clock, keptDays } = context;
  const nowMs = clock.now();
  const ago = (days: number) => nowMs - days * DAY_MS;
  await storage.accessPeriods.startAllBy(nowMs);
  for (const players of chunksOf(await storage.cursors.players(), PLAYERS_AT_ONCE)) {
    if (stop.aborted) return;
    await throttled(() =>
      storage.edit(async ({ plays, cursors, changes }) => {
        await plays.prune(players, ago(keptDays.plays));
        await cursors.pruneRanges(players, ago(keptDays.outages));
        await changes.prune(players, ago(keptDays.changes));
      }),
    );
  }
  for (let hasMore = true; hasMore;) {
    if (stop.aborted) return;
    hasMore = await throttled(() => storage.steps.pruneSome(ago(keptDays.changes)));
  }
  const longestDays = Math.max(...Object.values(keptDays)) + 1;
  await storage.cursors.prune(ago(longestDays));
  // Only its access period says that a plan's player is missing, so that goes last.
  const forgottenMs = ago(Math.max(longestDays, MISSING_KEPT_DAYS + 1));
  await dropMissingPlayers(context, forgottenMs);
  await storage.accessPeriods.prune(forgottenMs);
  await storage.hiddenRanges.prune(ago(longestDays));
  await storage.plays.pruneTracks(ago(keptDays.plays));
  await forgetUnwatched(storage, ago(KEPT_DAYS.waysBack));
  await storage.passes.prune(ago(KEPT_DAYS.passes));
  await storage.outbox.prune(ago(KEPT_DAYS.deliveries));
  await storage.verifiedSessions.prune(ago(KEPT_DAYS.verifiedSessions));
  await storage.plans.pruneEvents(wallText(Math.floor(ago(KEPT_DAYS.events) / MINUTE_MS)));
}
