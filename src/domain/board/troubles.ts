import { hasNoPlaylist } from '../playback/mix';
import { playerState, type Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { compareNaturally } from '../shared/text';

export const TROUBLE_LABELS = {
  silent: 'Online, but no music',
  muted: 'Muted',
  'no-playlist': 'No playlist',
  outdated: 'Older version',
};

export type Trouble = keyof typeof TROUBLE_LABELS;

export interface Versions {
  /** The commonest, by `hardwareKey`. */
  usual: ReadonlyMap<string, string>;
  /** The players that run an older one. */
  behind: ReadonlySet<Player>;
}

export const hardwareKey = ({ typeId, model }: Player): string => `${typeId} ${model}`;

/** Of two versions that are as common, the older is the usual one, so that neither is behind. */
export function versionsOf(players: Player[]): Versions {
  const [usual, behind] = [new Map<string, string>(), new Set<Player>()];
  const running = players.filter(({ version, shutDown }) => version && !shutDown);
  for (const [hardware, same] of groupBy(running, hardwareKey)) {
    const ranked = [...groupBy(same, ({ version }) => version)].sort(
      ([a, withA], [b, withB]) => withB.length - withA.length || compareNaturally(a, b),
    );
    const commonest = ranked[0]?.[0] ?? '';
    usual.set(hardware, commonest);
    for (const [version, those] of ranked)
      if (compareNaturally(version, commonest) < 0) those.forEach((player) => behind.add(player));
  }
  return { usual, behind };
}

/** Why a player that is online makes no sound. It has one reason at most. */
function silenceOf(player: Player): Trouble | null {
  if (playerState(player) !== 'online') return null;
  if (player.muted) return 'muted';
  if (hasNoPlaylist(player)) return 'no-playlist';
  return player.volume === 0 || !player.track ? 'silent' : null;
}

export function troublesOf(player: Player, { behind }: Versions): Trouble[] {
  const silence = silenceOf(player);
  const troubles = silence ? [silence] : [];
  return behind.has(player) ? [...troubles, 'outdated'] : troubles;
}
