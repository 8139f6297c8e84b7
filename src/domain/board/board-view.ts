import { mixLabel } from '../playback/mix';
import { typeLabel } from '../players/hardware';
import {
  audibleTrack,
  playerKey,
  playerState,
  serverTimeS,
  type Player,
  type PlayerState,
} from '../players/player';
import { namesOf } from '../shared/form';
import { pathTo } from '../shared/paths';
import { compareNaturally, counted } from '../shared/text';
import { searchPlayers } from './board-search';
import type { Changes } from './changes';
import { FILTER_NAMES, type Filters } from './facets';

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
  /** A `BoardFilter`, or whatever else the address has, which no player matches. */
  filter: string;
  filters: Filters;
  /** The id of the shared group that everything else is within. */
  sharedGroup?: string;
  sort: SortKey;
  descending: boolean;
}

export const DEFAULT_VIEW: BoardView = {
  query: '',
  filter: 'all',
  filters: {},
  sort: 'player',
  descending: false,
};

const givenFilters = (some: Filters): Filters =>
  Object.fromEntries(FILTER_NAMES.flatMap((name) => (some[name] ? [[name, some[name]]] : [])));

export const isKnownFilter = (filter: string): boolean =>
  [...STATES, 'all', 'changed'].includes(filter);

/** An address may have been typed, so names and values count in any letter case. */
export function viewFrom(params: Partial<Record<string, string>>): BoardView {
  const { q, state, sort, order, sharedgroup, ...others } = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return {
    query: q ?? DEFAULT_VIEW.query,
    filter: state?.toLowerCase() || DEFAULT_VIEW.filter,
    filters: givenFilters(others),
    sharedGroup: sharedgroup?.toLowerCase() || undefined,
    sort: namesOf(SORT_VALUES).find((key) => key === sort?.toLowerCase()) ?? DEFAULT_VIEW.sort,
    descending: order?.toLowerCase() === 'desc',
  };
}

export const viewParams = ({
  query,
  filter,
  filters,
  sharedGroup,
  sort,
  descending,
}: BoardView): Record<string, string> => ({
  ...(query && { q: query }),
  ...(filter !== DEFAULT_VIEW.filter && { state: filter }),
  ...givenFilters(filters),
  ...(sharedGroup && { sharedGroup }),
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

/** The board's address for a view. */
export const boardPath = (view: Partial<BoardView>): string =>
  `${pathTo('board')}?${new URLSearchParams(viewParams({ ...DEFAULT_VIEW, ...view }))}`;

/** An address of the board, narrowed to a shared group if there is one. */
export function inSharedGroup(path: string, sharedGroup: string | undefined): string {
  if (!sharedGroup) return path;
  const params = Object.fromEntries(new URLSearchParams(path.split('?')[1]));
  return boardPath({ ...viewFrom(params), sharedGroup });
}

export function filterPlayers(
  players: Player[],
  { query, filter }: Pick<BoardView, 'query' | 'filter'>,
  changes: Changes,
): Player[] {
  const isIn = (player: Player) =>
    filter === 'changed'
      ? changes.has(playerKey(player))
      : filter === 'all' || playerState(player) === filter;
  return searchPlayers(players.filter(isIn), query);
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

export const checkInOf = (player: Player, nowMs: number): string =>
  player.lastCheckin === null ? 'never' : ago(serverTimeS(player, nowMs) - player.lastCheckin);
