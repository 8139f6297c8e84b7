/** How a mix was set to play. No report says so: only the browser that started it knows. */
export interface MixTerms {
  /** Null for one that repeats. */
  endsAtMs: number | null;
  shuffle: boolean;
}

export function asMixTerms(stored: unknown): MixTerms | undefined {
  const { endsAtMs, shuffle } = Object(stored);
  return endsAtMs === null || Number.isFinite(endsAtMs)
    ? { endsAtMs, shuffle: shuffle === true }
    : undefined;
}
