import { hasNoPlaylist } from '../playback/mix';
import { playerState, type Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { compareNaturally } from '../shared/text';

export const TROUBLE_LABELS = {
  silent: 'Online but silent',
  muted: 'Muted',
  'no-playlist': 'No playlist',
  outdated: 'Older version',
};

export type Trouble = keyof typeof TROUBLE_LABELS;

/** By `hardwareKey`. */
export type UsualVersions = ReadonlyMap<string, string>;

export const hardwareKey = ({ typeId, model }: Player): string => `${typeId} ${model}`;

const runsAVersion = (player: Player) => player.version !== '' && !player.shutDown;

/** The commonest for each model. Of two that tie, the older, so that neither is called behind. */
export function usualVersions(players: Player[]): UsualVersions {
  const byHardware = groupBy(players.filter(runsAVersion), hardwareKey);
  return new Map(
    [...byHardware].map(([key, same]) => {
      const ranked = [...groupBy(same, ({ version }) => version)].sort(
        ([a, withA], [b, withB]) => withB.length - withA.length || compareNaturally(a, b),
      );
      return [key, ranked[0]?.[0] ?? ''];
    }),
  );
}

/** Why a player that is online makes no sound. It has one reason at most. */
function silenceOf(player: Player): Trouble | null {
  if (playerState(player) !== 'online') return null;
  if (player.muted) return 'muted';
  if (hasNoPlaylist(player)) return 'no-playlist';
  return player.volume === 0 || !player.track ? 'silent' : null;
}

export function troublesOf(player: Player, versions: UsualVersions): Trouble[] {
  const usual = versions.get(hardwareKey(player)) ?? '';
  const isOutdated =
    runsAVersion(player) && player.version !== usual && compareNaturally(player.version, usual) < 0;
  return [silenceOf(player), isOutdated ? ('outdated' as const) : null].filter(
    (trouble) => trouble !== null,
  );
}
