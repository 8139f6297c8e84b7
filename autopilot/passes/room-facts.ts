import { playerKey, type Player } from '../../src/domain/players/player';
import { roomNameOf } from '../../src/domain/players/room-name';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { HOUR_MS } from '../../src/domain/shared/time-units';
import { presentAgenda } from '../app/present-plans';
import type { Context } from '../context';

/** What the database has to say of a room that a pass steers. */
export interface RoomFacts {
  /** The plans' and the passes' runs. */
  runs: Occurrence[];
  /** By any pass, in the last hour. */
  skips: number;
}

/** By player. */
export async function readRoomFacts(
  context: Pick<Context, 'storage' | 'clock'>,
  reports: Player[],
): Promise<Map<string, RoomFacts>> {
  const byKey = new Map(reports.map((report) => [playerKey(report), report]));
  const places = new Map([...byKey].map(([player, report]) => [player, placeKeyOf(report)]));
  const names = new Map([...byKey].map(([player, report]) => [player, roomNameOf(report)]));
  const { roomOf, nowMs } = await presentAgenda(
    context,
    places,
    (player) => names.get(player) ?? '',
  );
  const skips = await context.storage.changes.skipsAfter([...byKey.keys()], nowMs - HOUR_MS);
  return new Map(
    [...byKey.keys()].map((player) => [
      player,
      { runs: roomOf(player)?.runs ?? [], skips: skips.get(player) ?? 0 },
    ]),
  );
}
