import type { Player } from './tables';

export const FIRST_ID = { location: 301, zone: 7001, track: 50001, mix: 1 };

/** These tables only grow, with consecutive ids, which makes a look-up an index. */
export function rowById<Row extends { id: number }>(rows: Row[], id: number): Row {
  const row = rows[id - (rows[0]?.id ?? 0)];
  if (!row) throw new Error(`No row has the id ${id}`);
  return row;
}

export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('Cannot pick from an empty list');
  return item;
}

export const foreignIdOf = (player: Player): number | null =>
  player.playerTypeId <= 2 ? player.locationZonePlayerId : player.contactId;

export const commandIdOf = (player: Player): number | null =>
  player.locationZonePlayerId ?? foreignIdOf(player);

/** Each zone knows a mix by an id of its own, so a client has to match mixes zone by zone. */
export const customListIdOf = (zoneId: number, mixId: number): number => zoneId * 10 + mixId;

export const daysBefore = (now: number, days: number): string =>
  new Date((now - days * 86_400) * 1000).toISOString();
