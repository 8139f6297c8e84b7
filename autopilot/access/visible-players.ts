import { isInstalled, playerKey, type Player } from '../../src/domain/players/player';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { DAY_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import type { Span } from '../rules/spans';
import { timelineOf } from '../rules/timeline';
import type { Storage } from '../storage/storage';

/** A player whose history a user may read. */
export interface VisiblePlayer {
  player: string;
  timeZone: string;
  sinceMs: number;
  hidden: Span[];
}

/** `places` has each of the user's players with its `placeKeyOf`. `timeZone` is for a place that has none. */
export async function visiblePlayersOf(
  { accessPeriods, hiddenRanges, hours }: Storage,
  userId: string,
  places: ReadonlyMap<string, string>,
  timeZone: string,
): Promise<VisiblePlayer[]> {
  const [only] = places.size === 1 ? places.keys() : [];
  const known = await hours.zonesOf([...places.values()]);
  const hidden = await hiddenRanges.of(userId);
  return (await accessPeriods.of(userId, only)).flatMap(({ player, sinceMs, absences }) => {
    const place = places.get(player);
    return place === undefined || absences > 0
      ? []
      : {
          player,
          sinceMs,
          hidden: hidden.get(player) ?? [],
          timeZone: known.get(place) ?? timeZone,
        };
  });
}

/** From this time on, or from as far back as is kept. */
export async function timelinesOf(
  { storage, clock, keptDays }: Context,
  visible: VisiblePlayer[],
  fromMs: number,
) {
  const players = visible.map(({ player }) => player);
  const startMs = Math.max(fromMs, clock.now() - keptDays.outages * DAY_MS);
  // A list may be recorded between these reads. What it ends is left out, as the cursor still has it.
  const cursors = await storage.cursors.of(players);
  const ranges = await storage.cursors.ranges(players, startMs);
  return visible.map((seen) => {
    const cursor = cursors.get(seen.player)?.cursor;
    const ended = (ranges.get(seen.player) ?? []).filter(
      ({ span }) => span[1] <= (cursor?.seenAtMs ?? 0),
    );
    return {
      ...seen,
      cursor,
      timeline: timelineOf(cursor, ended, Math.max(seen.sinceMs, startMs), seen.hidden),
    };
  });
}

export const placesOf = (players: Player[]): ReadonlyMap<string, string> =>
  new Map(players.map((player) => [playerKey(player), placeKeyOf(player)]));

/** Those of a caller's players that a query names, by their store or one by one. */
export function playersAt(
  own: ReadonlyMap<string, string>,
  { player, location }: { player?: string; location?: string },
): ReadonlyMap<string, string> {
  const named = player ? new Map([[player, own.get(player) ?? '']]) : own;
  if (!location) return named;
  const there = new Map([...named].filter(([, place]) => place === location));
  if (there.size) return there;
  const problem = player ? `does not have player ${player}` : 'is not one of yours';
  throw new Refusal('forbidden', `Location ${location} ${problem}.`, { field: 'location' });
}

/** Without the mobile and website players, which are nobody's room. */
export const roomsAmong = (places: ReadonlyMap<string, string>): ReadonlyMap<string, string> =>
  new Map([...places].filter(([player]) => isInstalled(parseInt(player))));
