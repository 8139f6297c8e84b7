/** One bad list must not cost a user their history, or their plans. */
export const LISTS_TO_LEAVE = 3;

/** Since when a player has been in a user's list, which is as far back as they may look. */
export interface AccessPeriod {
  player: string;
  /** On the API's clock, for plays and outages. */
  sinceMs: number;
  /** On Autopilot's, for its logs. */
  notedAtMs: number;
  /** How many lists in a row have lacked it. From the first, its history is out of sight. */
  absences: number;
  /** When one last did. */
  missedAtMs: number | null;
}

export interface ListOfUser {
  players: ReadonlySet<string>;
  /** No page and no row of it was lost. */
  isWhole: boolean;
  apiNowMs: number;
  nowMs: number;
  pollMs: number;
  /** When any link last showed this player. Undefined for one without a history. */
  lastRecordedMs(player: string): number | undefined;
}

/** The tenures that this list starts or changes. */
export function accessPeriodChanges(held: AccessPeriod[], list: ListOfUser): AccessPeriod[] {
  const { players, isWhole, apiNowMs, nowMs, pollMs, lastRecordedMs } = list;
  const started = (player: string): AccessPeriod => ({
    player,
    // With nothing older stored, its first list's last five tracks can be shown too.
    sinceMs: lastRecordedMs(player) === undefined ? 0 : apiNowMs,
    notedAtMs: nowMs,
    absences: 0,
    missedAtMs: null,
  });
  const changed = held.flatMap((period): AccessPeriod[] => {
    const { player, absences, missedAtMs } = period;
    /** For how long after that another link has gone on recording it. */
    const elsewhereMs = missedAtMs === null ? 0 : (lastRecordedMs(player) ?? 0) - missedAtMs;
    if (players.has(player)) {
      if (missedAtMs === null) return [];
      // A user without a link has a list only when they visit.
      const hasLeft =
        absences >= LISTS_TO_LEAVE || (absences > 0 && elsewhereMs > LISTS_TO_LEAVE * pollMs);
      return [hasLeft ? started(player) : { ...period, absences: 0, missedAtMs: null }];
    }
    if (!isWhole || absences >= LISTS_TO_LEAVE) return [];
    // An empty list may be the API's fault. It counts only while another link still sees the player.
    if (players.size > 0 || elsewhereMs > 0)
      return [{ ...period, absences: absences + 1, missedAtMs: nowMs }];
    return missedAtMs === null ? [{ ...period, missedAtMs: nowMs }] : [];
  });
  const known = new Set(held.map(({ player }) => player));
  return [...changed, ...[...players].filter((player) => !known.has(player)).map(started)];
}
