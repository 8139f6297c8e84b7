import type { LoggedChange, SettingChange } from '../../src/contract/autopilot/changes';
import type { User } from '../../src/domain/account/user';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { isSameValue } from '../../src/domain/schedules/plan';
import { groupBy } from '../../src/domain/shared/group-by';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { requireVolumeOption, type RequestContext } from '../access/authorize';
import type { Context } from '../context';
import { keepManagersMutes } from './pass-events';
import { afterLoggedChange, afterUnwatchedChange } from '../rules/by-person';
import { settingKey } from '../storage/setting-states';

/** A list may show a change a moment before its author's word arrives. */
const OVERTAKEN_MS = 2 * MINUTE_MS;

type Authored = Omit<LoggedChange, 'at' | 'source'>;

export const nameOf = ({ firstName, lastName, email }: User): string =>
  `${firstName} ${lastName}`.trim() || email;

export async function logSteps({ storage, clock }: Context, changes: Authored[]): Promise<void> {
  const at = isoOf(clock.now());
  await storage.changes.add(
    changes.map((change) => ({ ...change, source: change.pass ? 'pass' : 'autopilot', at })),
  );
}

export async function logPortalChanges(
  request: RequestContext,
  changes: SettingChange[],
): Promise<void> {
  const { caller } = request;
  requireVolumeOption(
    caller.user,
    changes.some(({ kind }) => kind !== 'mix') ? 'changes' : undefined,
  );
  await caller.players(changes.map(({ player }) => player));
  await logChangesByHand(request, changes, { source: 'portal', by: nameOf(caller.user) });
}

/** Logs what a person has sent, and tells the controller, which then leaves it alone. */
export async function logChangesByHand(
  { storage, clock }: Context,
  changes: SettingChange[],
  author: Pick<LoggedChange, 'source' | 'by' | 'pass' | 'isUnsure'>,
): Promise<void> {
  const players = [...new Set(changes.map(({ player }) => player))];
  await storage.edit(async (edited) => {
    const nowMs = clock.now();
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
      .map((change) => ({ ...change, ...author, at: isoOf(nowMs) }));
    await edited.changes.add(kept);
    await keepManagersMutes(edited, changes, nowMs);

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
