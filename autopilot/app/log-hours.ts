import type { LoggedChange } from '../../src/contract/autopilot/changes';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { weekLines } from '../../src/domain/schedules/hours-wording';
import { remembered } from '../../src/domain/schedules/remembered';
import type { StoreHours } from '../../src/domain/schedules/store-hours';
import { counted } from '../../src/domain/shared/text';
import type { LinkedRequest } from '../access/authorize';
import type { OwnPlayers } from '../access/callers';
import { inChunks } from '../chunks';
import type { Storage } from '../storage/storage';
import { nameOf } from './log-changes';
import { wakeLinksOf } from './wake-links';

function hoursText({ week = [], dates = [] }: Partial<StoreHours> = {}): string {
  const lines = [
    ...weekLines(week),
    ...(dates.length ? [counted(dates.length, 'special day')] : []),
  ];
  return lines.join('; ') || 'None';
}

/** Does what may change these stores' zones or hours, logs what it has changed, and wakes their links. */
export async function loggingHours(
  { caller, clock, link }: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  places: ReadonlySet<string>,
  work: () => Promise<void>,
): Promise<void> {
  const before = await edited.hours.of([...places]);
  await work();
  const after = await edited.hours.of([...places]);
  const players = [...own.keys()].filter((player) => places.has(own.get(player) ?? ''));
  const entry = { by: nameOf(caller.user), at: isoOf(clock.now()), source: 'portal' } as const;
  const jsonOf = remembered((hours?: StoreHours) => JSON.stringify(hours));
  const textOf = remembered(hoursText);

  function changesOf(player: string): LoggedChange[] {
    const [was, is] = [before, after].map((times) => times.get(own.get(player) ?? ''));
    const changes: LoggedChange[] = [];
    if (was?.timeZone !== is?.timeZone)
      changes.push({ ...entry, player, kind: 'time-zone', value: is?.timeZone ?? link.timeZone });
    if (jsonOf(was?.hours) !== jsonOf(is?.hours))
      changes.push({ ...entry, player, kind: 'hours', value: textOf(is?.hours) });
    return changes;
  }
  await edited.changes.add(await inChunks(players, (some) => some.flatMap(changesOf)));
  await wakeLinksOf(edited, players);
}
