import { isInstalled, isSteerable, type Player } from '../../src/domain/players/player';
import { Refusal } from '../refusal';
import { readRooms } from './list-rooms';
import type { PassRequest } from './pass-gate';
import { readRoomFacts, type RoomFacts } from './room-facts';

const notInPass = () => new Refusal('forbidden', 'This pass is not for that room.');

/** The same refusal for any player that is not the pass's, so that none is given away. */
export async function passRoom(request: PassRequest, player: string): Promise<Player> {
  if (!request.players.has(player)) throw notInPass();
  const [reading] = (await readRooms(request, [player])).read;
  if (!reading) throw notInPass();
  return reading.report;
}

export async function steerableRoom(
  request: PassRequest,
  player: string,
  { needsVolume = false } = {},
): Promise<Player> {
  const report = await passRoom(request, player);
  if (needsVolume && !isInstalled(report.typeId))
    throw new Refusal('forbidden', 'This player’s volume cannot be changed from here.');
  if (!isSteerable(report))
    throw new Refusal('conflict', 'This room’s player is offline. Tell your manager.');
  return report;
}

/** Read afresh, since a command must go by the plans as they are now. */
export async function factsOf(
  context: Parameters<typeof readRoomFacts>[0],
  report: Player,
): Promise<RoomFacts> {
  const [facts = { runs: [], skips: 0 }] = (await readRoomFacts(context, [report])).values();
  return facts;
}
