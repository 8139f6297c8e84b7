import type { Player, Settings } from '../players/player';
import { counted } from '../shared/text';

const HOUR_S = 3600;
export const NO_LIST = 'NO_LIST';
/** A length past this is the server's slip, and a choice for each hour would freeze the page. */
const MOST_HOURS = 1000;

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

export const durationsOf = (mix: Mix): [Duration, ...Duration[]] =>
  mix.durations ?? [
    { label: 'Play through once', durationS: mix.durationS, loop: false },
    ...Array.from(
      { length: Math.min(Math.floor(mix.durationS / HOUR_S), MOST_HOURS) },
      (_, index) => ({
        label: counted(index + 1, 'hour'),
        durationS: (index + 1) * HOUR_S,
        loop: false,
      }),
    ),
    ...(mix.canLoop ? [{ label: 'Loop Forever', durationS: 0, loop: true }] : []),
  ];

export const offersShuffle = (mix: Mix, player: Player): boolean =>
  mix.userCanShuffle && player.canShuffle;

export const playbackOf = (
  mix: Mix,
  player: Player,
  { durationS, loop }: Duration,
  wantsShuffle: boolean,
): Playback => ({
  mixId: mix.id,
  name: mix.name,
  durationS,
  loop,
  shuffle: mix.alwaysShuffles || (wantsShuffle && offersShuffle(mix, player)),
});

export function lengthLabel({ durationS }: Mix): string {
  const minutes = Math.round(durationS / 60);
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(' ');
}
