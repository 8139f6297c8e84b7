import { playerKey, type Player } from '../../src/domain/players/player';
import type { Listing } from '../../src/domain/shared/listing';
import type { Context } from '../context';
import { accessPeriodChanges, LISTS_TO_LEAVE } from '../rules/access-periods';
import { FROM_THE_START } from '../storage/migrations';

/** Keeps track of which players a user has, and since when. */
export async function trackAccessPeriods(
  { storage, clock, pollMs }: Context,
  userId: string,
  { rows, isCut, unreadable }: Listing<Player>,
): Promise<void> {
  const players = new Set(rows.map(playerKey));
  const stored = await storage.accessPeriods.of(userId);
  const isUnchanged =
    stored.every(({ player, absences, missedAtMs }) =>
      players.has(player) ? missedAtMs === null : absences >= LISTS_TO_LEAVE,
    ) && stored.filter(({ player }) => players.has(player)).length === players.size;
  if (isUnchanged) return;

  await storage.edit(async ({ accessPeriods, cursors }) => {
    const all = await accessPeriods.of(userId);
    const held = all.filter(({ player }) => player !== FROM_THE_START);
    const recorded = await cursors.of([
      ...new Set([...players, ...held.map(({ player }) => player)]),
    ]);
    const changes = accessPeriodChanges(held, {
      players,
      isWhole: !isCut && !unreadable,
      apiNowMs: (rows[0]?.reportedAtS ?? 0) * 1000,
      nowMs: clock.now(),
      pollMs,
      lastRecordedMs: (player) => recorded.get(player)?.recordedAtMs,
    });
    const isOldHand = held.length < all.length && players.size > 0;
    if (isOldHand) await accessPeriods.remove(userId, FROM_THE_START);
    await accessPeriods.put(
      userId,
      isOldHand ? changes.map((period) => ({ ...period, notedAtMs: 0 })) : changes,
    );
  });
}
