import type { Storage } from '../storage/storage';

/** Wakes every link that may plan, or that holds, any of these players. */
export async function wakeLinksOf(
  { plans, settingStates, links }: Storage,
  players: string[],
): Promise<void> {
  const unique = [...new Set(players)];
  const authors = await plans.authorsOver(unique);
  const holders = await settingStates.holdersOf(unique);
  await links.wake([...new Set([...authors, ...holders])]);
}
