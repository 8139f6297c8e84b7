export const POLL_MS = 20_000;
export const FAST_POLL_MS = 2000;
/** What a player is given to report its next track. */
export const TRACK_CHANGE_MS = 1000;

/** Quick at first, and ever slower. */
export const paceAfterCommand = (sinceMs: number): number => Math.max(sinceMs / 3, FAST_POLL_MS);
