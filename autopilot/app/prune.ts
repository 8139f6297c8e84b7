import { setTimeout as sleep } from 'node:timers/promises';
import { wallText } from '../../src/domain/schedules/wall-time';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { chunksOf } from '../storage/tables';
import { forgetUnwatched } from './stop-steering';

const KEPT_DAYS = { events: 30, verifiedSessions: 90, deliveries: 30, waysBack: 30 };
const PLAYERS_AT_ONCE = 10;

/** A turn is many small queries, and each would wait for a deletion. So each is followed by a pause this many times as long. */
const PAUSE = 5;

async function throttled(work: () => Promise<unknown>): Promise<void> {
  const startMs = performance.now();
  await work();
  await sleep(PAUSE * (performance.now() - startMs));
}

/** A little at a time, so that no schedule waits for the database. Only for a clock that is confirmed. */
export async function prune(
  { storage, clock, keptDays }: Context,
  stop: AbortSignal,
): Promise<void> {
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
  for (
    let oldestMs = await storage.steps.oldestMs();
    oldestMs !== undefined && oldestMs < ago(keptDays.changes);
    oldestMs = await storage.steps.oldestMs()
  ) {
    if (stop.aborted) return;
    const untilMs = Math.min(oldestMs + HOUR_MS, ago(keptDays.changes));
    await throttled(() => storage.steps.prune(untilMs));
  }
  const longestDays = Math.max(...Object.values(keptDays)) + 1;
  await storage.cursors.prune(ago(longestDays));
  await storage.accessPeriods.prune(ago(longestDays));
  await storage.hiddenRanges.prune(ago(longestDays));
  await storage.plays.pruneTracks(ago(keptDays.plays));
  await forgetUnwatched(storage, ago(KEPT_DAYS.waysBack));
  await storage.outbox.prune(ago(KEPT_DAYS.deliveries));
  await storage.verifiedSessions.prune(ago(KEPT_DAYS.verifiedSessions));
  await storage.plans.pruneEvents(wallText(Math.floor(ago(KEPT_DAYS.events) / MINUTE_MS)));
}
