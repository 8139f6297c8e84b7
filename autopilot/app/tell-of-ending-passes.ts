import type { Context } from '../context';
import { endingPassesMessage } from '../rules/pass-messages';
import type { Link } from '../storage/links';
import { notify } from './notify';

/** Tells a link's user once, a week ahead, in one message for all that fall due together. */
export async function tellOfEndingPasses(context: Context, link: Link): Promise<void> {
  const nowMs = context.clockWatch.steadyNow();
  if (!(await context.storage.passes.idsToRemind(link.userId, nowMs)).length) return;
  await context.storage.edit(async (storage) => {
    const ids = await storage.passes.idsToRemind(link.userId, nowMs);
    await storage.passes.noteReminded(ids);
    const ending = (await storage.passes.byIds(ids)).filter((pass) => (pass.endsAtMs ?? 0) > nowMs);
    if (ending.length)
      await notify({ ...context, storage }, link, endingPassesMessage(ending, link.timeZone));
  });
}
