import { RETURNS_IN_A_DAY } from '../../src/domain/history/alerts';
import { isInstalled, playerKey, type Player } from '../../src/domain/players/player';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { readingOf } from '../../src/domain/schedules/reading';
import { groupBy } from '../../src/domain/shared/group-by';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import type { LiveAlert } from '../rules/alert-coverage';
import type { ApiOutage } from '../rules/api-outage';
import { isQuiet, type Told } from '../rules/incidents';
import { presenceOf } from '../rules/presence';
import { mindingMute, muterOf, type Returns, type WatchedRoom } from '../rules/room-incidents';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
import { withClocks } from './store-clocks';

/** Which of these muted players a plan has muted. */
async function mutedByPlans({ settingStates, changes }: Storage, players: string[]) {
  const mutes = (await settingStates.of(players)).filter(({ kind }) => kind === 'mute');
  const byMuter = groupBy(mutes, ({ state }) => muterOf(state));
  const byPlan = new Set(byMuter.get('plan')?.map(({ player }) => player));
  for (const [dueAtMs, alike] of groupBy(
    byMuter.get('unsure') ?? [],
    ({ state }) => state.target?.dueAtMs ?? 0,
  )) {
    const unsure = alike.map(({ player }) => player);
    const log = await changes.after(unsure, dueAtMs);
    const lifted = new Set(
      log.flatMap(({ player, kind, value }) => (kind === 'mute' && !value ? player : [])),
    );
    for (const player of unsure) if (!lifted.has(player)) byPlan.add(player);
  }
  return byPlan;
}

/** What a list says to a user's alerts. Nothing is read of a room that is well, and of which `told` has nothing. */
export async function watchRooms(
  { storage, clock }: Context,
  link: Link,
  alerts: LiveAlert[],
  told: Told[],
  { players, apiOutage }: { players: Player[]; apiOutage: ApiOutage | undefined },
) {
  const returns = alerts.some(({ tellsOfRange }) => tellsOfRange)
    ? await storage.alerts.returnsIntoRange(link.userId, [clock.now() - DAY_MS, clock.now()])
    : new Map<string, Returns>();
  const mindsMutes = alerts.some(({ tellsOfMutes }) => tellsOfMutes);
  const known = new Set(
    told.flatMap(({ incidents, mutes }) => Object.keys({ ...incidents, ...mutes })),
  );
  const notable = players.flatMap((report) => {
    const [player, presence] = [playerKey(report), presenceOf(report, apiOutage)];
    const reading =
      presence.state === 'up' && isInstalled(report.typeId) ? readingOf(report, 'mute') : undefined;
    const isMuted = reading === undefined ? undefined : !!reading;
    const isNotable =
      !isQuiet(presence) ||
      known.has(player) ||
      (mindsMutes && isMuted) ||
      (returns.get(player)?.times ?? 0) >= RETURNS_IN_A_DAY;
    return isNotable
      ? { player, place: placeKeyOf(report), title: report.title, presence, isMuted }
      : [];
  });
  const rooms: WatchedRoom[] = await withClocks(storage, notable, link.timeZone);
  const mutedWhileOpen = await inChunks(rooms, (some) =>
    some.flatMap((room) => (room.isMuted && mindingMute(alerts, room).length ? room.player : [])),
  );
  return { rooms, returns, byPlan: await mutedByPlans(storage, mutedWhileOpen) };
}
