import type { Playback } from './mix';

/** An undo sets the old end again, give or take the time that it waits to be sent. */
const SAME_END_WITHIN_MS = 60_000;

/** How a mix was set to play. No report says so: only the browser that started it knows. */
export interface MixTerms {
  /** Null for one that repeats. */
  endsAtMs: number | null;
  shuffle: boolean;
}

export const termsFor = ({ loop, durationS, shuffle }: Playback, startMs: number): MixTerms => ({
  endsAtMs: loop ? null : startMs + durationS * 1000,
  shuffle,
});

export const isSameEnd = ({ endsAtMs: a }: MixTerms, { endsAtMs: b }: MixTerms): boolean =>
  a === null || b === null ? a === b : Math.abs(a - b) < SAME_END_WITHIN_MS;

export function asMixTerms(stored: unknown): MixTerms | undefined {
  const { endsAtMs, shuffle } = Object(stored);
  return endsAtMs === null || Number.isFinite(endsAtMs)
    ? { endsAtMs, shuffle: shuffle === true }
    : undefined;
}
