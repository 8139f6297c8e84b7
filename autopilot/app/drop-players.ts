import { DAY_MS } from '../../src/domain/shared/time-units';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import { MISSING_KEPT_DAYS } from '../rules/access-periods';
import { PLANS_AT_ONCE } from '../storage/plans';
import { givenUp } from '../rules/setting-state';

/**
 * Takes out of each user's plans the players that their list has lacked for 30 days, and those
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
          (stored) => stored.author === author && stored.plan.players.some((one) => gone.has(one)),
        );
        for (const stored of changed) await plans.takeOut(stored, gone);
        return changed.map(({ plan }) => plan.id);
      });
    const changed = await inChunks(await storage.plans.idsBy(author), dropFrom, PLANS_AT_ONCE);
    const gone = await storage.accessPeriods.goneFrom(author, rule);
    await storage.settingStates.update([...gone], (stored) =>
      stored.link === author ? { ...stored, state: givenUp(stored.state) } : stored,
    );
    if (changed.length) log('info', 'players-left', { user: author, plans: changed.length });
  }
}
