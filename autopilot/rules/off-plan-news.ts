import type { OffPlanRoom } from '../../src/contract/autopilot/off-plan';
import { MINUTE_MS } from '../../src/domain/shared/time-units';

/** The rooms of one roll-out go off plan within moments of each other, and share a message. */
export const GATHER_MS = 2 * MINUTE_MS;

export interface Straying {
  room: OffPlanRoom;
  /** When it is off plan, which may lie ahead. */
  atMs: number;
}

// A room that goes from the wrong volume to too loud, or from unmuted to muted, is news again.
const keyOf = ({ room: { player, kind, wanted, isMutedOrLoud } }: Straying) =>
  `${player} ${kind} ${isMutedOrLoud} ${wanted === false}`;

/**
 * What one recipient is to be told now, and what it then knows. `rooms` are all that are off plan or
 * about to be, and `isWanted` picks those that it wants to hear of at this hour.
 */
export function offPlanNews(
  told: string[],
  rooms: Straying[],
  isWanted: (straying: Straying) => boolean,
  isAway: (player: string) => boolean,
  nowMs: number,
): { told: string[]; news: OffPlanRoom[] } {
  const [known, current] = [new Set(told), new Set(rooms.map(keyOf))];
  const untold = rooms.filter((one) => !known.has(keyOf(one)) && isWanted(one));
  const due = untold.filter(({ atMs }) => atMs <= nowMs);
  const mayWait = due.length < untold.length && due.every(({ atMs }) => nowMs - atMs < GATHER_MS);
  const news = mayWait ? [] : due;
  // A player that is away misses every block, which is news once.
  const kept = told.filter((key) => current.has(key) || isAway(key.split(' ')[0] ?? ''));
  return { told: [...kept, ...news.map(keyOf)], news: news.map(({ room }) => room) };
}
