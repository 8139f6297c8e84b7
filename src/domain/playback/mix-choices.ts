// Apart from `mix.ts`, since no first screen needs them.
import type { Player } from '../players/player';
import { counted } from '../shared/text';
import type { Duration, Mix, Playback } from './mix';

const HOUR_S = 3600;
/** A length past this is the server's slip, and a choice for each hour would freeze the page. */
const MOST_HOURS = 1000;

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
