import type { Context } from '../context';
import { givenUp } from '../rules/setting-state';

/** Players that have left a user's account leave that user's plans, and are no longer theirs to put back. */
export async function dropPlayers(
  { storage, log }: Context,
  author: string,
  gone: string[],
): Promise<void> {
  if (!gone.length) return;
  await storage.edit(async ({ plans, settingStates }) => {
    for (const stored of await plans.by(author)) await plans.takeOut(stored, gone);
    const held = (await settingStates.of(gone)).filter(({ link }) => link === author);
    await settingStates.save(held.map((one) => ({ ...one, link: '', state: givenUp(one.state) })));
  });
  log('info', 'players-left', { user: author, count: gone.length });
}
