import { mayChangeVolume } from '../../src/domain/account/user';
import { compareNaturally, namesText } from '../../src/domain/shared/text';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { Refusal } from '../refusal';
import type { Storage } from '../storage/storage';
import { requireVolumeOption, type RequestContext } from './authorize';
import type { Caller, OwnPlayers } from './callers';
import { volumeFieldOf } from './plan-access';

/** A user who has no link shows their list only when they visit. */
const LIST_COUNTS_MS = 30 * DAY_MS;

const MOST_NAMED = 50;

/** For a message. */
export const storeNamesOf = (caller: Caller, players: string[]): string =>
  namesText(
    [...new Set(players.map((player) => caller.namesOf(player).store))].sort(compareNaturally),
    MOST_NAMED,
  );

/** Those of these places that also have players which are not the caller's. */
export async function sharedPlaces(
  { caller, clockWatch }: RequestContext,
  { accessPeriods }: Storage,
  own: OwnPlayers,
  places: string[],
): Promise<Set<string | null>> {
  const listed = await accessPeriods.listedAt(
    caller.userId,
    places,
    clockWatch.steadyNow() - LIST_COUNTS_MS,
  );
  const foreign = listed.filter(({ player }) => !own.has(player));
  const periods = foreign.length ? await accessPeriods.of(caller.userId) : [];
  // One that has left the caller's list after anybody else's last showed it has been removed.
  const missedAt = new Map(periods.map(({ player, missedAtMs }) => [player, missedAtMs]));
  const present = foreign.filter(
    ({ player, listedAtMs }) => listedAtMs >= (missedAt.get(player) ?? 0),
  );
  return new Set(present.map(({ place }) => place));
}

/** For what counts in all of a store, such as its time zone. Gives the players at these places. */
export async function requireWholeStores(
  request: RequestContext,
  storage: Storage,
  own: OwnPlayers,
  places: ReadonlySet<string>,
): Promise<string[]> {
  if ((await sharedPlaces(request, storage, own, [...places])).size)
    throw new Refusal(
      'forbidden',
      'This counts for all of a store’s rooms, and some of them are not yours.',
      { field: 'players' },
    );
  const players = [...own].flatMap(([player, place]) => (places.has(place) ? player : []));
  if (mayChangeVolume(request.caller.user)) return players;
  const plans = (await storage.plans.over(players)).filter(({ plan, missing }) =>
    plan.players.some((player) => !missing.has(player)),
  );
  const movesVolume = plans.some(({ plan }) => volumeFieldOf(plan));
  requireVolumeOption(request.caller.user, movesVolume ? 'players' : undefined);
  return players;
}
