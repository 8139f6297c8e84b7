import type { Mix, Playback } from '../playback/mix';
import { playbackOf } from '../playback/mix-choices';
import type { Player } from '../players/player';
import { isSameValue } from './plan';

/** By its id where that is known, since it may have been renamed. */
export const mixIn = (mixes: Mix[], name: string, id: string | undefined): Mix | undefined =>
  mixes.find((mix) => mix.id === id) ?? mixes.find((mix) => isSameValue(mix.name, name));

/**
 * To its own end or its block's, or with `keeps` through once. Never a loop, so that the store
 * falls back to its daily music if Autopilot dies.
 */
export function plannedPlayback(mix: Mix, player: Player, leftMs: number, keeps = false): Playback {
  const remainderS = Math.ceil(leftMs / 1000);
  const lengthS = Math.round(mix.durationS) || remainderS;
  const durationS = Math.max(1, keeps ? lengthS : Math.min(remainderS, lengthS));
  return playbackOf(mix, player, { label: '', durationS, loop: false }, false);
}
