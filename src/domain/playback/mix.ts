import type { Settings } from '../players/player';

export const NO_LIST = 'NO_LIST';

export interface Mix {
  id: string;
  name: string;
  durationS: number;
  userCanShuffle: boolean;
  alwaysShuffles: boolean;
  canLoop: boolean;
  /** The only ones on offer, where they do not follow from its length. */
  durations?: [Duration, ...Duration[]];
}

export interface Duration {
  label: string;
  durationS: number;
  loop: boolean;
}

/** A mix, and how it is to be played. */
export interface Playback {
  mixId: string;
  name: string;
  durationS: number;
  loop: boolean;
  shuffle: boolean;
}

export const DAILY: Playback = {
  mixId: 'auto',
  name: 'Daily Playlists',
  durationS: 0,
  loop: false,
  shuffle: true,
};

export const hasNoPlaylist = ({ mixName }: Settings): boolean => mixName === NO_LIST;

export const isOnDaily = (player: Settings): boolean =>
  player.mixId === null && !hasNoPlaylist(player);

export function mixLabel(player: Settings): string {
  if (hasNoPlaylist(player)) return 'No playlist';
  return player.mixName || (isOnDaily(player) ? DAILY.name : 'Custom Mix');
}
