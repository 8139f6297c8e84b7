import { longestStepMs } from './watch';

/** A player may be missing from two lists in a row, and still not have left. */
const POLLS_TO_LEAVE = 2.5;

/** Since when a player has been in a user's list, which is as far back as they may look. */
export interface Tenure {
  player: string;
  /** On the API's clock, for plays and outages. */
  sinceMs: number;
  /** On Autopilot's, for its logs. */
  notedAtMs: number;
  /** When a list first lacked it. Its history is out of sight meanwhile. */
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
export function tenureChanges(held: Tenure[], list: ListOfUser): Tenure[] {
  const { players, isWhole, apiNowMs, nowMs, pollMs, lastRecordedMs } = list;
  const started = (player: string): Tenure => ({
    player,
    // With nothing older stored, its first list's last five tracks can be shown too.
    sinceMs: lastRecordedMs(player) === undefined ? 0 : apiNowMs,
    notedAtMs: nowMs,
    missedAtMs: null,
  });
  // An empty list may be the API's fault. It counts only while another link still sees the player.
  const hasLeft = (player: string) =>
    players.size > 0 || nowMs - (lastRecordedMs(player) ?? 0) <= longestStepMs(pollMs);

  const changed = held.flatMap((tenure): Tenure[] => {
    const { player, missedAtMs } = tenure;
    if (players.has(player)) {
      if (missedAtMs === null) return [];
      return [
        nowMs - missedAtMs > POLLS_TO_LEAVE * pollMs
          ? started(player)
          : { ...tenure, missedAtMs: null },
      ];
    }
    if (!isWhole) return [];
    if (missedAtMs === null) return hasLeft(player) ? [{ ...tenure, missedAtMs: nowMs }] : [];
    const wasMistaken = !hasLeft(player) && nowMs - missedAtMs <= POLLS_TO_LEAVE * pollMs;
    return wasMistaken ? [{ ...tenure, missedAtMs: null }] : [];
  });
  const known = new Set(held.map(({ player }) => player));
  return [...changed, ...[...players].filter((player) => !known.has(player)).map(started)];
}
