import type { Context } from '../context';
import type { StopCause } from '../rules/link-problem';
import { stoppedMessage, turnedOffMessage } from '../rules/off-plan-messages';
import { reconcile } from '../rules/reconcile';
import { givenUp, withTarget } from '../rules/setting-state';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
import { notify } from './notify';
import { leftRoomsOf } from './off-plan';
import { tellOfStoppedPlans } from './plan-notices';

/** The link's plans have stopped, so all that it holds is now to be put back, by it or by a colleague's. */
export async function startWaysBack(
  { storage, clock, pollMs }: Context,
  link: Link,
): Promise<void> {
  const players = await storage.settingStates.playersHeldBy(link.userId);
  const others = await storage.accessPeriods.ofOthers(link.userId, players);
  await storage.settingStates.update(players, (stored) => {
    if (stored.link !== link.userId) return stored;
    const situation = { kind: stored.kind, wanted: null, nowMs: clock.now(), pollMs };
    const { state, ended } = reconcile(stored.state, situation);
    // Whoever has gained the store since the block began may be its buyer, and reads the way back's line.
    const hasNewcomer =
      ended && others.get(stored.player)?.some(({ notedAtMs }) => notedAtMs > ended.dueAtMs);
    return {
      ...stored,
      state: hasNewcomer ? withTarget(state, { name: '' }) : state,
      past: ended && [ended],
    };
  });
  await storage.links.wake(await storage.accessPeriods.usersOf(players));
}

/** Nothing happens if its user has given another password since. */
function unlessRenewed(context: Context, link: Link, work: (edited: Context) => Promise<void>) {
  return context.storage.edit(async (storage) => {
    if ((await storage.links.of(link.userId))?.sealedPassword === link.sealedPassword)
      await work({ ...context, storage });
  });
}

/** Deletes a password that is of no more use, and tells its user which rooms that leaves wrong. */
export const breakLink = (
  context: Context,
  link: Link,
  stopCause: StopCause = 'password-refused',
): Promise<void> =>
  unlessRenewed(context, link, async (edited) => {
    await edited.storage.links.setStatus(link, 'refused', context.clock.now());
    await edited.storage.links.noteHealth(link.userId, { ...link.health, stopCause });
    await startWaysBack(edited, link);
    await notify(edited, link, stoppedMessage(stopCause, await leftRoomsOf(edited.storage, link)));
    await tellOfStoppedPlans(edited, link);
  });

/** Deletes the password of a link that was turned off, and names the rooms that it has to leave. */
export const closeLink = (context: Context, link: Link): Promise<void> =>
  unlessRenewed(context, link, async (edited) => {
    await startWaysBack(edited, link);
    const left = await leftRoomsOf(edited.storage, link);
    if (left.length) await notify(edited, link, turnedOffMessage(left));
    await edited.storage.links.remove(link);
  });

/** Gives up the ways back from before this time that no link is left to finish. */
export async function forgetUnwatched({ settingStates }: Storage, beforeMs: number): Promise<void> {
  const old = (await settingStates.unwatched()).filter(
    ({ state }) => (state.target?.dueAtMs ?? 0) < beforeMs,
  );
  await settingStates.save(old.map((one) => ({ ...one, link: '', state: givenUp(one.state) })));
}
