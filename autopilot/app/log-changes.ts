import type { LoggedChange, SettingChange } from '../../src/contract/autopilot/changes';
import type { User } from '../../src/domain/account/user';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { isSameValue } from '../../src/domain/schedules/plan';
import { groupBy } from '../../src/domain/shared/group-by';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { requireVolumeOption, type RequestContext } from '../access/authorize';
import type { Context } from '../context';
import { afterLoggedChange, afterUnwatchedChange } from '../rules/by-person';
import { settingKey } from '../storage/setting-states';

/** A list may show a change a moment before its author's word arrives. */
const OVERTAKEN_MS = 2 * MINUTE_MS;

type Authored = Omit<LoggedChange, 'at' | 'source'>;

const dated = (changes: Authored[], source: LoggedChange['source'], nowMs: number) =>
  changes.map((change) => ({ ...change, source, at: isoOf(nowMs) }));

export const nameOf = ({ firstName, lastName, email }: User): string =>
  `${firstName} ${lastName}`.trim() || email;

export const logSteps = ({ storage, clock }: Context, changes: Authored[]): Promise<void> =>
  storage.changes.add(dated(changes, 'autopilot', clock.now()));

export async function logPortalChanges(
  { storage, clock, caller }: RequestContext,
  changes: SettingChange[],
): Promise<void> {
  const players = [...new Set(changes.map(({ player }) => player))];
  requireVolumeOption(
    caller.user,
    changes.some(({ kind }) => kind !== 'mix') ? 'changes' : undefined,
  );
  await caller.players(players);
  await storage.edit(async (edited) => {
    const [nowMs, by] = [clock.now(), nameOf(caller.user)];
    const given = groupBy(changes, settingKey);
    for (const entry of await edited.changes.after(players, nowMs - OVERTAKEN_MS))
      if (
        !entry.by &&
        given.get(settingKey(entry))?.some(({ value }) => isSameValue(value, entry.value))
      )
        await edited.changes.remove(entry);
    // Of a player that no link has shown, nothing is kept.
    const watched = await edited.cursors.of(players);
    const kept = changes
      .filter(({ player }) => watched.has(player))
      .map((change) => ({ ...change, by }));
    await edited.changes.add(dated(kept, 'portal', nowMs));

    const unwatched = new Set((await edited.settingStates.unwatched()).map(settingKey));
    await edited.settingStates.update(players, (stored) => {
      const change = given.get(settingKey(stored))?.at(-1);
      if (!change || !stored.link) return stored;
      const state = unwatched.has(settingKey(stored))
        ? afterUnwatchedChange(stored.state, change.value, nowMs)
        : afterLoggedChange(stored.state, change.value, nowMs);
      return { ...stored, state };
    });
  });
}
