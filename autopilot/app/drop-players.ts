import { rankOf } from '../../src/domain/schedules/plan';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import { MISSING_KEPT_DAYS } from '../rules/access-periods';
import { givenUp } from '../rules/setting-state';
import { PLANS_AT_ONCE } from '../storage/plans';
import type { Storage } from '../storage/storage';
import { keepGroupHours } from './keep-group-hours';

/** A store stays in a group for as long as its author, or anybody who has a plan for it, has the store. */
async function dropFromGroups(storage: Storage, author: string, gone: ReadonlySet<string>) {
  const { groups, plans, accessPeriods } = storage;
  const periods = await accessPeriods.of(author);
  const lost = new Set(periods.flatMap(({ player, place }) => (gone.has(player) ? place : [])));
  for (const { player, place } of periods) if (!gone.has(player)) lost.delete(place);
  for (const group of await groups.byIds(await groups.idsBy(author))) {
    if (!group.stores.some((place) => lost.has(place))) continue;
    const held = new Set<string | null>();
    for (const user of new Set((await plans.usersOfGroups([group.id])).map((one) => one.author)))
      for (const { place, missedAtMs } of await accessPeriods.of(user))
        if (missedAtMs === null) held.add(place);
    const isLeaving = (place: string) => lost.has(place) && !held.has(place);
    const leaving = group.stores.filter(isLeaving);
    if (!leaving.length) continue;
    await keepGroupHours(storage, group, leaving);
    const stores = group.stores.filter((place) => !isLeaving(place));
    await groups.put({ ...group, stores, revision: group.revision + 1 });
  }
}

/**
 * Takes out of each user's plans and groups the players that their list has lacked for 30 days, and those
 * that were missed before `forgottenMs`, whether or not a list has been read since.
 */
export async function dropMissingPlayers(
  { storage, clock, log }: Context,
  forgottenMs: number,
): Promise<void> {
  const rule = { nowMs: clock.now(), keptMs: MISSING_KEPT_DAYS * DAY_MS, forgottenMs };
  for (const author of await storage.accessPeriods.usersWithGone(rule)) {
    const dropFrom = (ids: string[]) =>
      storage.edit(async ({ plans, accessPeriods }) => {
        // Read with the plans, since a player may return at any moment.
        const gone = await accessPeriods.goneFrom(author, rule);
        const changed = (await plans.byIds(ids)).filter(
          (stored) =>
            stored.author === author &&
            rankOf(stored.plan) === 'players' &&
            stored.plan.players.some((one) => gone.has(one)),
        );
        for (const stored of changed) await plans.takeOut(stored, gone);
        return changed.map(({ plan }) => plan.id);
      });
    const changed = await inChunks(await storage.plans.idsBy(author), dropFrom, PLANS_AT_ONCE);
    const gone = await storage.accessPeriods.goneFrom(author, rule);
    await storage.edit((edited) => dropFromGroups(edited, author, gone));
    await storage.settingStates.update([...gone], (stored) =>
      stored.link === author ? { ...stored, state: givenUp(stored.state) } : stored,
    );
    if (changed.length) log('info', 'players-left', { user: author, plans: changed.length });
  }
}
