import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { notYours, type Caller } from '../access/callers';
import { Refusal } from '../refusal';
import type { PassRequest } from './pass-gate';

/** Beyond a poll. It is as long as a user's own list is remembered. */
const LIST_AGE_MS = 10 * MINUTE_MS;

/** For a `read` pass on a user's route: its maker, as if they had only the pass's players. */
export async function readingCaller(request: PassRequest): Promise<Caller> {
  const { pass, maker, players: own, storage, clockWatch, pollMs } = request;
  const listedAtMs = (await storage.accessPeriods.lastListedMs(pass.maker)) ?? 0;
  if (clockWatch.steadyNow() - listedAtMs > pollMs + LIST_AGE_MS)
    throw new Refusal(
      'unavailable',
      'Autopilot could not ask the music service whether these rooms are still its maker’s.',
    );
  // Only plans go by a room's name, and each room that has one keeps its name with its settings.
  const names = new Map(
    (await storage.settingStates.of([...own.keys()])).flatMap(({ player, state: { room } }) =>
      room ? [[player, { store: room.title, room: room.name ?? '' }]] : [],
    ),
  );
  return {
    user: maker,
    userId: pass.maker,
    tokenHash: pass.tokenHash,
    isPass: true,
    async players(required = []) {
      const stranger = required.find((player) => !own.has(player));
      if (stranger) throw notYours(stranger);
      return own;
    },
    namesOf: (player) => names.get(player) ?? { store: `Player ${player}`, room: '' },
  };
}
