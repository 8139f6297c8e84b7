import type { SettingChange } from '../../src/contract/autopilot/changes';
import { valueIn } from '../../src/domain/schedules/plan';
import { keptEvent } from '../rules/pass-event';
import { onAnyWall } from '../storage/plans';
import type { Storage } from '../storage/storage';

/** The passes' mutes or mixes that have yet to end, also those whose link is off and may come on again. */
export async function passEventsOver(
  { plans }: Storage,
  players: string[],
  kind: 'mute' | 'mix',
  nowMs: number,
) {
  const between = onAnyWall([nowMs, nowMs]);
  const events = await plans.over(players, { kind: 'event', between, withPasses: true });
  return events.flatMap(({ plan, ...stored }) =>
    plan.kind === 'event' && nowMs < (plan.byPass?.toMs ?? 0) && valueIn(plan, kind) !== undefined
      ? { ...stored, plan }
      : [],
  );
}

/** A manager who mutes a room during a pass's mute means it to stay muted after that. */
export async function keepManagersMutes(storage: Storage, changes: SettingChange[], nowMs: number) {
  const players = changes.flatMap(({ player, kind, value }) =>
    kind === 'mute' && value ? player : [],
  );
  if (!players.length) return;
  for (const { plan, author } of await passEventsOver(storage, players, 'mute', nowMs)) {
    if (plan.keeps) continue;
    await storage.plans.remove(plan.id);
    await storage.plans.put({
      plan: keptEvent(plan, nowMs),
      author,
      revision: 1,
      savedAtMs: nowMs,
    });
    await storage.links.wake([author]);
  }
}
