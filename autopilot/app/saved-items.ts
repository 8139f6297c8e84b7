import { savedKey, type Saved } from '../../src/domain/board/saved';
import { formatNumber } from '../../src/domain/shared/text';
import type { LinkedRequest, RequestContext } from '../access/authorize';
import { invalid } from '../refusal';
import { sizeProblem } from '../rules/saved-limits';

const MOST_SAVED = 1000;

export const listSaved = async ({ storage, caller }: RequestContext) => ({
  items: await storage.saved.of(caller.userId),
});

export async function putSaved({ storage, caller }: LinkedRequest, items: Saved[]): Promise<void> {
  items.forEach((item, index) => {
    const problem = sizeProblem(item);
    if (problem) throw invalid(`items.${index}`, `${problem}.`);
  });
  await storage.edit(async ({ saved }) => {
    const keys = new Set([...(await saved.keysOf(caller.userId)), ...items.map(savedKey)]);
    if (keys.size > MOST_SAVED)
      throw invalid('items', `You can have at most ${formatNumber(MOST_SAVED)} groups and scenes.`);
    for (const item of items) await saved.put(caller.userId, item);
  });
}

export const deleteSaved = ({ storage, caller }: LinkedRequest, key: string): Promise<void> =>
  storage.saved.remove(caller.userId, key);
