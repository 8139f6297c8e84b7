import type { LoggedChange } from '../../src/domain/history/authorship';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { isSameValue } from '../../src/domain/schedules/plan';
import { groupBy } from '../../src/domain/shared/group-by';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { holdKey } from '../storage/holds';

/** A list may show a change a moment before its author's word arrives. */
const OVERTAKEN_MS = 2 * MINUTE_MS;

/** Logs changes that have an author. */
export async function logAuthored(
  { storage, clock }: Context,
  changes: Omit<LoggedChange, 'at'>[],
): Promise<void> {
  if (!changes.length) return;
  await storage.edit(async (edited) => {
    const [nowMs, players] = [clock.now(), [...new Set(changes.map(({ player }) => player))]];
    const given = groupBy(changes, holdKey);
    for (const entry of await edited.changes.after(players, nowMs - OVERTAKEN_MS))
      if (
        !entry.by &&
        given
          .get(holdKey(entry))
          ?.some(({ source, value }) => source === 'portal' && isSameValue(value, entry.value))
      )
        await edited.changes.remove(entry);
    // Of a player that no link has shown, nothing is kept.
    const watched = await edited.watches.of(players);
    await edited.changes.add(
      changes
        .filter(({ player, source }) => source === 'autopilot' || watched.has(player))
        .map((change) => ({ ...change, at: isoOf(nowMs) })),
    );
  });
}
