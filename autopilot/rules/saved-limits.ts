import type { Saved } from '../../src/domain/board/saved';
import { PLAN_LIMITS } from '../../src/domain/schedules/plan';
import { formatNumber, lengthProblem } from '../../src/domain/shared/text';

/** The service's own names have no stated limit, so this only keeps a row small. */
const MOST_ROOM_LENGTH = 2000;

/** Why a group or a scene is too large to keep. */
export function sizeProblem(item: Saved): string | null {
  const [ids, rooms] = item.kind === 'group' ? [item.players, []] : [[item.locationId], item.rooms];
  if (Math.max(ids.length, rooms.length) > PLAN_LIMITS.players)
    return `A ${item.kind} can have at most ${formatNumber(PLAN_LIMITS.players)} players`;
  if (rooms.some((room) => JSON.stringify(room).length > MOST_ROOM_LENGTH))
    return 'The name of a room or a mix is too long';
  return (
    lengthProblem('A name', item.name) ??
    ids.map((id) => lengthProblem('An id', id)).find(Boolean) ??
    null
  );
}
