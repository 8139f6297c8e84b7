import { isoOf } from '../../src/domain/schedules/autopilot';
import { isTimeZone } from '../../src/domain/schedules/time-zone';
import type { LinkedRequest, RequestContext } from '../access/authorize';
import { requireWholeStores } from '../access/store-access';
import { invalid } from '../refusal';
import { nameOf } from './log-changes';
import { wakeLinksOf } from './wake-links';

export function requireTimeZone(name: string): void {
  if (!isTimeZone(name))
    throw invalid('timeZone', 'timeZone must be an IANA name, as in America/Chicago.');
}

export async function readTimeZones({ caller, storage }: RequestContext) {
  const own = [...(await caller.players())];
  const zones = await storage.zones.of(own.map(([, place]) => place));
  const entries = own.flatMap(([player, place]) => {
    const zone = zones.get(place);
    return zone ? [[player, zone] as const] : [];
  });
  return { timeZones: Object.fromEntries(entries) };
}

export async function setTimeZone(
  request: LinkedRequest,
  { players, timeZone }: { players: string[]; timeZone: string },
): Promise<void> {
  const { caller, storage, clock } = request;
  requireTimeZone(timeZone);
  const own = await caller.players(players);
  const places = new Set(players.flatMap((player) => own.get(player) ?? []));
  await storage.edit(async (edited) => {
    const affected = await requireWholeStores(request, edited, own, places);
    const before = await edited.zones.of([...places]);
    await edited.zones.set([...places], timeZone);
    const moved = affected.filter((player) => before.get(own.get(player) ?? '') !== timeZone);
    const entry = { value: timeZone, by: nameOf(caller.user), at: isoOf(clock.now()) };
    await edited.changes.add(
      moved.map((player) => ({ ...entry, player, kind: 'time-zone', source: 'portal' })),
    );
    await wakeLinksOf(edited, affected);
  });
}
