import { mixLabel } from '../playback/mix';
import { typeLabel } from '../players/hardware';
import {
  audibleTrack,
  playerKey,
  playerState,
  searchTextOf,
  type Player,
  type PlayerState,
} from '../players/player';
import { matcherFor } from '../shared/search';
import { compareNaturally, counted } from '../shared/text';
import type { Changes } from './changes';

/** The order of urgency, which is also the order of sorting by state. */
const STATES: PlayerState[] = ['offline', 'shut-down', 'pending', 'online'];

const SORT_VALUES = {
  player: (player) => player.title,
  store: (player) => player.storeNumber,
  type: (player) => `${typeLabel(player)} ${player.model}`,
  state: (player) => STATES.indexOf(playerState(player)),
  checkin: (player) => -(player.lastCheckin ?? 0),
  version: (player) => player.version,
  mix: mixLabel,
  volume: (player) => player.volume ?? -1,
  track: (player) => audibleTrack(player)?.title ?? '',
} satisfies Record<string, (player: Player) => string | number>;

export type SortKey = keyof typeof SORT_VALUES;
export type BoardFilter = PlayerState | 'all' | 'changed';

export interface BoardView {
  query: string;
  filter: BoardFilter;
  sort: SortKey;
  descending: boolean;
}

export const DEFAULT_VIEW: BoardView = {
  query: '',
  filter: 'all',
  sort: 'player',
  descending: false,
};

export const viewFrom = ({
  q,
  state,
  sort,
  order,
}: Partial<Record<string, string>>): BoardView => ({
  query: q ?? DEFAULT_VIEW.query,
  filter: [...STATES, 'changed' as const].find((filter) => filter === state) ?? DEFAULT_VIEW.filter,
  sort: (Object.keys(SORT_VALUES) as SortKey[]).find((key) => key === sort) ?? DEFAULT_VIEW.sort,
  descending: order === 'desc',
});

export const viewParams = ({
  query,
  filter,
  sort,
  descending,
}: BoardView): Record<string, string> => ({
  ...(query && { q: query }),
  ...(filter !== DEFAULT_VIEW.filter && { state: filter }),
  ...(sort !== DEFAULT_VIEW.sort && { sort }),
  ...(descending && { order: 'desc' }),
});

export function sortPlayers(players: Player[], sort: SortKey, descending: boolean): Player[] {
  const compare = (a: string | number, b: string | number) =>
    typeof a === 'string' ? compareNaturally(a, String(b)) : a - Number(b);
  return players
    .map((player) => ({ player, value: SORT_VALUES[sort](player) }))
    .sort(
      (a, b) =>
        compare(a.value, b.value) * (descending ? -1 : 1) ||
        compare(a.player.title, b.player.title),
    )
    .map(({ player }) => player);
}

export function filterPlayers(
  players: Player[],
  { query, filter }: Pick<BoardView, 'query' | 'filter'>,
  changes: Changes,
): Player[] {
  const matches = matcherFor(query);
  const isIn = (player: Player) =>
    filter === 'changed'
      ? changes.has(playerKey(player))
      : filter === 'all' || playerState(player) === filter;
  return players.filter((player) => isIn(player) && (!query || matches(searchTextOf(player))));
}

export function countByState(players: Player[]): Record<PlayerState, number> {
  const counts = { online: 0, offline: 0, pending: 0, 'shut-down': 0 };
  for (const player of players) counts[playerState(player)]++;
  return counts;
}

export function ago(seconds: number): string {
  if (seconds < 60) return 'just now';
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
  if (seconds < 86_400) return `${Math.floor(seconds / 3600)} h ago`;
  return `${counted(Math.floor(seconds / 86_400), 'day')} ago`;
}
