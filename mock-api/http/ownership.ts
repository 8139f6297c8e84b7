import { commandIdOf, foreignIdOf } from '../data/rows';
import type { Account, Location, Player, Zone } from '../data/tables';
import type { SignedInVisit } from './call';
import { found, refusal } from './refusal';

type Id = string | number | undefined;

export function permitIf(allowed: boolean): void {
  if (!allowed) throw refusal(403);
}

function isOpenTo(account: Account, row: { accountId: number }): boolean {
  const zoneId = 'zoneId' in row ? row.zoneId : 'stationCode' in row && 'id' in row && row.id;
  return row.accountId === account.id || !!account.sharedZoneIds?.some((id) => id === zoneId);
}

export function owned<Row extends { accountId: number }>(
  { account }: SignedInVisit,
  candidate: Row | undefined,
): Row {
  const row = found(candidate);
  permitIf(isOpenTo(account, row));
  return row;
}

export const allOwned = <Row extends { accountId: number }>(visit: SignedInVisit, rows: Row[]) =>
  rows.filter((row) => isOpenTo(visit.account, row));

export const findPlayer = (players: Player[], typeId: Id, foreignId: Id): Player | undefined =>
  players.find(
    (player) => player.playerTypeId === Number(typeId) && foreignIdOf(player) === Number(foreignId),
  );

/** The player named by the path's `playerTypeId` and `foreignId`. */
export function ownedPlayer(visit: SignedInVisit): Player {
  const { playerTypeId, foreignId } = visit.params;
  return owned(visit, findPlayer(visit.world.tables.players, playerTypeId, foreignId));
}

export function commandedPlayer(visit: SignedInVisit, id: Id): Player {
  const player = visit.world.tables.players.find((row) => commandIdOf(row) === Number(id));
  return owned(visit, player);
}

export function ownedZone(visit: SignedInVisit): Zone {
  const zone = visit.world.tables.zones.find((row) => row.id === Number(visit.params.zoneId));
  return owned(visit, zone);
}

export function ownedLocation(visit: SignedInVisit, id: Id): Location {
  const location = visit.world.tables.locations.find((row) => row.id === Number(id));
  return owned(visit, location);
}
