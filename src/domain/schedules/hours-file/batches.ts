import { groupBy } from '../../shared/group-by';
import { PLAN_LIMITS } from '../plan';
import type { StoreChange } from './preview';
import type { HoursEdit } from './store-change';

/** Autopilot takes 1 MB in a call. */
const MOST_BYTES = 950_000;
/** The quotes, commas and brackets around an entry or a player. */
const AROUND_ENTRY = 16;
const AROUND_PLAYER = 3;

/** What one call saves. */
export interface Batch {
  entries: (HoursEdit & { players: string[] })[];
  stores: string[];
}

/** As few calls as will hold the changes: nearly always one, since stores with equal changes share an entry. */
export function batchesOf(changes: StoreChange[]): Batch[] {
  const batches: Batch[] = [];
  let bytes = 0;
  for (const [text, same] of groupBy(changes, ({ edit }) => JSON.stringify(edit))) {
    let entry: Batch['entries'][number] | undefined;
    for (const { edit, player, store } of same) {
      const [ofEntry, ofPlayer] = [text.length + AROUND_ENTRY, player.length + AROUND_PLAYER];
      let batch = batches.at(-1);
      if (
        !batch ||
        batch.stores.length >= PLAN_LIMITS.players ||
        bytes + ofEntry + ofPlayer > MOST_BYTES
      ) {
        batches.push((batch = { entries: [], stores: [] }));
        [bytes, entry] = [0, undefined];
      }
      if (!entry) {
        batch.entries.push((entry = { players: [], ...edit }));
        bytes += ofEntry;
      }
      entry.players.push(player);
      batch.stores.push(store);
      bytes += ofPlayer;
    }
  }
  return batches;
}
