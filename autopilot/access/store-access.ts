import { DAY_MS } from '../../src/domain/shared/time-units';
import { Refusal } from '../refusal';
import type { Storage } from '../storage/storage';
import { requireVolumeOption, type RequestContext } from './authorize';
import type { OwnPlayers } from './callers';
import { volumeFieldOf } from './plan-access';

/** A stopped link still tells of its players for this long, since its user may give the password again. */
const STOPPED_LINK_COUNTS_MS = 30 * DAY_MS;

/** The players at these places that are not the caller's, each with the time zone of a link that has it. */
export async function othersPlayersAt(
  { caller, clock }: RequestContext,
  { accessPeriods }: Storage,
  own: OwnPlayers,
  places: string[],
) {
  const sinceMs = clock.now() - STOPPED_LINK_COUNTS_MS;
  const linked = await accessPeriods.linkedAt(caller.userId, places, sinceMs);
  return linked.filter(({ player }) => !own.has(player));
}

/** For what counts in all of a store, such as its time zone. Gives the players at these places. */
export async function requireWholeStores(
  request: RequestContext,
  storage: Storage,
  own: OwnPlayers,
  places: ReadonlySet<string>,
): Promise<string[]> {
  if ((await othersPlayersAt(request, storage, own, [...places])).length)
    throw new Refusal(
      'forbidden',
      'This counts for all of a store’s players, and some of them are not yours.',
      { field: 'players' },
    );
  const players = [...own].flatMap(([player, place]) => (places.has(place) ? player : []));
  const plans = (await storage.plans.over(players)).filter(({ plan, missing }) =>
    plan.players.some((player) => places.has(own.get(player) ?? '') && !missing.has(player)),
  );
  const movesVolume = plans.some(({ plan }) => volumeFieldOf(plan));
  requireVolumeOption(request.caller.user, movesVolume ? 'players' : undefined);
  return players;
}
