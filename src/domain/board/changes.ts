import { isOnline, playerKey, type Player } from '../players/player';
import { counted } from '../shared/text';

export type Change = 'went-offline' | 'came-back';
/** By `playerKey`. */
export type Changes = ReadonlyMap<string, Change>;
/** Whether each player was online, by `playerKey`. */
export type Snapshot = Record<string, unknown>;

export const snapshotOf = (players: Player[]): Snapshot =>
  Object.fromEntries(players.map((player) => [playerKey(player), isOnline(player)]));

/** A player that the earlier snapshot does not know has not changed. */
export function changesBetween(before: Snapshot, now: Snapshot): Changes {
  const changed = Object.keys(now).filter((key) => before[key] === !now[key]);
  return new Map(changed.map((key) => [key, now[key] ? 'came-back' : 'went-offline']));
}

export const changesOf = (changes: Changes, keys: ReadonlySet<string>): Changes =>
  new Map([...changes].filter(([key]) => keys.has(key)));

export function describeChanges(changes: Changes): string {
  const count = (kind: Change) => [...changes.values()].filter((change) => change === kind).length;
  const [offline, back] = [count('went-offline'), count('came-back')];
  return [
    offline && `${counted(offline, 'player')} went offline`,
    back && `${counted(back, 'player')} came back`,
  ]
    .filter(Boolean)
    .join(', and ');
}
