import { isInstalled, type Player } from '../../src/domain/players/player';
import type { Listing } from '../../src/domain/shared/listing';
import type { Context } from '../context';
import {
  accessPeriodChanges,
  LISTS_TO_LEAVE,
  rangesToHide,
  RETURN_WITHIN_MS,
  type ListOfUser,
} from '../rules/access-periods';
import { buyersAfter } from '../rules/store-buyers';
import { handOverHours } from './hand-over-hours';
import { inheritDefaultHours } from './inherit-default-hours';
import { placesOf, roomsAmong } from './visible-players';

/** Keeps track of which players a user has, and since when. */
export async function trackAccessPeriods(
  { storage, clockWatch, pollMs }: Context,
  userId: string,
  { rows, isCut, unreadable }: Listing<Player>,
): Promise<void> {
  const [players, nowMs, isWhole] = [placesOf(rows), clockWatch.steadyNow(), !isCut && !unreadable];
  const stored = await storage.accessPeriods.of(userId);
  const lastListedMs = (await storage.accessPeriods.lastListedMs(userId)) ?? nowMs;
  // Nearly every list changes nothing, and must not wait for the lock.
  const isUnchanged =
    nowMs - lastListedMs <= RETURN_WITHIN_MS &&
    stored.every(({ player, place, absences, missedAtMs }) =>
      players.has(player)
        ? missedAtMs === null && place === players.get(player)
        : !isWhole || absences >= LISTS_TO_LEAVE,
    ) &&
    stored.filter(({ player }) => players.has(player)).length === players.size;

  if (!isUnchanged)
    await storage.edit(async (edited) => {
      const { accessPeriods, hiddenRanges, cursors, links } = edited;
      const held = await accessPeriods.of(userId);
      const all = [...new Set([...players.keys(), ...held.map(({ player }) => player)])];
      const [recorded, others] = [await cursors.of(all), await accessPeriods.ofOthers(userId, all)];
      const list: ListOfUser = {
        players,
        isWhole,
        apiNowMs: (rows[0]?.reportedAtS ?? 0) * 1000,
        nowMs,
        lastListedMs,
        pollMs,
        lastRecordedMs: (player) => recorded.get(player)?.recordedAtMs,
        othersOf: (player) => others.get(player) ?? [],
      };
      const changes = accessPeriodChanges(held, list);
      await hiddenRanges.add(userId, rangesToHide(held, list));
      await accessPeriods.put(userId, changes);
      const before = new Map(held.map((period) => [period.player, period]));
      const sales = changes.flatMap((after) => {
        const { player, place } = after;
        if (!place || !isInstalled(parseInt(player))) return [];
        const buyers = buyersAfter(userId, [before.get(player), after], others.get(player) ?? []);
        return buyers.map((buyer) => ({ place, buyer }));
      });
      await handOverHours(edited, sales, nowMs);
      await inheritDefaultHours(edited, userId, held, roomsAmong(players));
      // A player that is new here may just have left those users, so their links read again.
      const entered = changes.filter(({ notedAtMs }) => notedAtMs === nowMs);
      const holders = entered.flatMap(({ player }) => others.get(player) ?? []);
      await links.wake([...new Set(holders.map((holder) => holder.userId))]);
    });
  if (players.size) await storage.accessPeriods.noteListed(userId, nowMs);
  if (isWhole) await storage.accessPeriods.noteWholeList(userId, nowMs);
  if (isWhole && players.size) await storage.hiddenRanges.liftFor(userId, nowMs);
}
