import type { Player } from '../../src/domain/players/player';
import { storeNameOf } from '../../src/domain/players/room-name';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { groupBy } from '../../src/domain/shared/group-by';
import type { Context } from '../context';
import type { Agenda, LostClash } from '../rules/agenda';
import { comingAfter } from '../rules/plan-limits';
import {
  clashMessage,
  leftStoresMessage,
  newStoresMessage,
  stoppedPlansMessage,
} from '../rules/plan-messages';
import { hasSharedWith } from '../rules/store-buyers';
import type { StoredPlan } from '../rules/stored-plan';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
import { noticeRecipients, notify } from './notify';
import { tellOnce } from './tell-once';

type Listed = ReadonlyMap<string, Player>;

/** By user, those of these players that they have, if their link is on. */
async function linkedHolders({ accessPeriods }: Storage, userId: string, players: string[]) {
  const periods = [...(await accessPeriods.ofOthers(userId, players)).values()].flat();
  const present = periods.filter(({ isLinked, missedAtMs }) => isLinked && missedAtMs === null);
  return groupBy(present, (period) => period.userId);
}

/** Those of these players that this user had before somebody else lost them, as their buyer did not. */
async function sharedWithLoser({ accessPeriods }: Storage, userId: string, players: string[]) {
  if (!players.length) return [];
  const others = await accessPeriods.ofOthers(userId, players);
  return (await accessPeriods.of(userId)).flatMap((own) =>
    others.get(own.player)?.some((other) => hasSharedWith(own, other)) ? own.player : [],
  );
}

/**
 * A player that this user has gained since the winner's author last read their list may have been
 * bought from them. Their next list tells, and until then their plan is not named.
 */
async function withoutBought({ accessPeriods }: Storage, userId: string, clashes: LostClash[]) {
  if (clashes.every(({ winner }) => winner.author === userId)) return clashes;
  const since = new Map((await accessPeriods.of(userId)).map((one) => [one.player, one.notedAtMs]));
  return clashes.map(({ plan, winner, players }) => ({
    plan,
    winner,
    players: players.filter(
      (player) => winner.author === userId || winner.listedAtMs > (since.get(player) ?? Infinity),
    ),
  }));
}

/** For a link that is stopping: tells its user's colleagues which of their stores' plans stop with it. */
export async function tellOfStoppedPlans(context: Context, { userId }: Link): Promise<void> {
  const { storage, clock } = context;
  const all = await storage.plans.by(userId, { between: comingAfter(clock.now()) });
  const coveredBy = ({ plan, missing }: StoredPlan) =>
    plan.isPaused ? [] : plan.players.filter((player) => !missing.has(player));
  const covered = new Set<string>();
  for (const stored of all) coveredBy(stored).forEach((player) => covered.add(player));
  const listedAtMs = (await storage.accessPeriods.lastListedMs(userId)) ?? 0;
  for (const [colleague, periods] of await linkedHolders(storage, userId, [...covered])) {
    // Whoever has gained a store since this user's last list may be its buyer.
    const theirs = new Set(
      periods.flatMap((one) => (one.notedAtMs <= listedAtMs ? one.player : [])),
    );
    const plans = all.filter((stored) => coveredBy(stored).some((player) => theirs.has(player)));
    const link = plans.length && (await storage.links.of(colleague));
    if (!link) continue;
    const message = stoppedPlansMessage(
      plans.map(({ plan }) => plan),
      plans[0]?.authorName,
    );
    await notify(context, link, message);
  }
}

/**
 * Tells a link's user once where an older plan beats theirs, and of the stores whose schedule has
 * stopped because a colleague has lost them.
 */
export async function tellOfPlans(context: Context, link: Link, agenda: Agenda, listed: Listed) {
  const storesOf = (players: string[]) => [
    ...new Set(players.flatMap((player) => listed.get(player) ?? []).map(storeNameOf)),
  ];
  const lost = await withoutBought(context.storage, link.userId, agenda.clashesLostBy(link.userId));
  const clashes = lost.map((clash) => ({
    plan: clash.plan,
    winner: clash.winner.plan,
    stores: storesOf(clash.players),
    keys: clash.players.map((player) => `${clash.plan.id} ${player}`),
  }));
  const left = agenda.leftWithoutSchedule(link.userId).filter((player) => listed.has(player));
  const stored = await context.storage.alerts.of(link.userId);
  const [told, keys] = [
    new Set(stored.memory.plans),
    [...clashes.flatMap((one) => one.keys), ...left],
  ];
  const newClashes = clashes.filter(
    (one) => one.stores.length && one.keys.some((key) => !told.has(key)),
  );
  const newlyLeft = await sharedWithLoser(
    context.storage,
    link.userId,
    left.filter((player) => !told.has(player)),
  );
  const messages = [
    ...(newClashes.length ? [clashMessage(newClashes)] : []),
    ...(newlyLeft.length ? [leftStoresMessage(storesOf(newlyLeft))] : []),
  ];
  await tellOnce(
    context,
    link,
    stored,
    { ...stored.memory, plans: keys.length ? keys : undefined },
    noticeRecipients(context, stored.settings).flatMap((to) =>
      messages.map((message): [string, typeof message] => [to, message]),
    ),
  );
}

/** Tells a link's user of the stores that have joined on hours which they did not choose. */
export async function tellOfNewStores(context: Context, link: Link, listed: Listed): Promise<void> {
  const { userId, timeZone } = link;
  if (!(await context.storage.newStores.of(userId)).length) return;
  const names = new Map([...listed.values()].map((one) => [placeKeyOf(one), storeNameOf(one)]));
  await context.storage.edit(async (storage) => {
    // A visit to the portal may have shown a store that this link's list has yet to.
    const places = (await storage.newStores.of(userId)).filter((place) => names.has(place));
    await storage.newStores.remove(userId, places);
    const times = await storage.hours.of(places);
    const stores = places.flatMap((place) => {
      const time = times.get(place);
      const own = time?.levels.find(({ level }) => level === 'store')?.settings;
      if (own?.week && own.timeZone) return [];
      return {
        name: names.get(place) ?? '',
        timeZone: time?.timeZone ?? timeZone,
        hours: time?.hours,
      };
    });
    if (stores.length) await notify({ ...context, storage }, link, newStoresMessage(stores));
  });
}
