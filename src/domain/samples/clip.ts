import type { Progress } from './playback';

const JUMP_AT_S = 1;
export const CLIP_START_S = 30;
const CLIP_END_S = 40;

export const isClipType = (typeId: number | null): boolean => typeId === 1 || typeId === 2;

/**
 * What a short clip does at this point of its track. It jumps once at most, and only where it can
 * land: a seek that the host cannot serve restarts the track, which would then jump for ever.
 */
export function clipMove(
  { positionS, seekableToS }: Progress,
  hasSought: boolean,
): 'jump' | 'next' | null {
  if (positionS >= CLIP_END_S) return 'next';
  const isDue = positionS >= JUMP_AT_S && positionS < CLIP_START_S;
  return isDue && !hasSought && seekableToS > CLIP_START_S ? 'jump' : null;
}
