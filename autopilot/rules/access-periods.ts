import { DAY_MS } from '../../src/domain/shared/time-units';

/** One bad list must not cost a user their history, or their plans. */
export const LISTS_TO_LEAVE = 3;
/** A player that returns within this time never left. */
export const RETURN_WITHIN_MS = DAY_MS;

/** Since when a player has been in a user's list, which is as far back as they may look. */
export interface AccessPeriod {
  player: string;
  /** Its `placeKeyOf`, once a list has shown that. */
  place: string | null;
  /** On the API's clock, for plays and outages. */
  sinceMs: number;
  /** On Autopilot's, for its logs. */
  notedAtMs: number;
  /** How many lists in a row have lacked it. From the first, its history is hidden. */
  absences: number;
  /** When the first of them did. */
  missedAtMs: number | null;
  /** The start to go back to, if the player turns out not to have left after this list. */
  earlier?: { sinceMs: number; notedAtMs: number; listedAtMs: number };
}

/** Another user's period for the same player. */
export interface OthersPeriod extends Pick<AccessPeriod, 'notedAtMs' | 'missedAtMs'> {
  isLinked: boolean;
  /** When that user's list was last read. */
  listedAtMs: number;
}

export interface ListOfUser {
  /** Each player's `placeKeyOf`. */
  players: ReadonlyMap<string, string>;
  /** No page and no row of it was lost. */
  isWhole: boolean;
  apiNowMs: number;
  nowMs: number;
  /** When this user's list before it was read. */
  lastListedMs: number;
  pollMs: number;
  /** When any link last showed this player. Undefined for one without a history. */
  lastRecordedMs(player: string): number | undefined;
  /** Oldest first. */
  othersOf(player: string): OthersPeriod[];
}

const started = (player: string, list: ListOfUser): AccessPeriod => ({
  player,
  place: list.players.get(player) ?? null,
  // With nothing older stored, its first list's last five tracks can be shown too.
  sinceMs: list.lastRecordedMs(player) === undefined ? 0 : list.apiNowMs,
  notedAtMs: list.nowMs,
  absences: 0,
  missedAtMs: null,
});

function afterList(period: AccessPeriod, list: ListOfUser): AccessPeriod {
  const { players, isWhole, nowMs, pollMs } = list;
  const { player, absences, missedAtMs } = period;
  /** For how long after that another link has gone on recording it. */
  const elsewhereMs = missedAtMs === null ? 0 : (list.lastRecordedMs(player) ?? 0) - missedAtMs;
  const place = players.get(player);
  if (place !== undefined) {
    // A user without a link has a list only when they visit.
    const wasAway =
      absences >= LISTS_TO_LEAVE || (absences > 0 && elsewhereMs > LISTS_TO_LEAVE * pollMs);
    return wasAway && nowMs - (missedAtMs ?? nowMs) > RETURN_WITHIN_MS
      ? started(player, list)
      : { ...period, place, absences: 0, missedAtMs: null };
  }
  if (!isWhole || absences >= LISTS_TO_LEAVE) return period;
  // An empty list may be the API's fault. It counts only while another link still sees the player.
  const counts = players.size > 0 || elsewhereMs > 0;
  return { ...period, absences: absences + Number(counts), missedAtMs: missedAtMs ?? nowMs };
}

/**
 * Between two lists that are far apart, the player may have been another firm's. If somebody new
 * has had it meanwhile, the period starts afresh, until their next list shows them to be a colleague.
 */
function afterGap(period: AccessPeriod, list: ListOfUser): AccessPeriod {
  const { player, sinceMs, notedAtMs, missedAtMs } = period;
  const { lastListedMs: listedAtMs, nowMs } = list;
  const others = list.othersOf(player);
  const hasStayed = others.some(
    (other) => other.notedAtMs <= listedAtMs && other.isLinked && other.missedAtMs === null,
  );
  const mayHaveLeft =
    others.some((other) => other.notedAtMs > listedAtMs) &&
    (list.lastRecordedMs(player) ?? 0) > listedAtMs;
  if (hasStayed || !mayHaveLeft || notedAtMs === nowMs) return period;
  if (list.players.has(player))
    return { ...started(player, list), earlier: { sinceMs, notedAtMs, listedAtMs } };
  return missedAtMs === null
    ? period
    : { ...period, absences: LISTS_TO_LEAVE, missedAtMs: Math.min(missedAtMs, listedAtMs) };
}

function withDoubtSettled({ earlier, ...period }: AccessPeriod, list: ListOfUser): AccessPeriod {
  const newcomer = list
    .othersOf(period.player)
    .find(({ notedAtMs }) => earlier && notedAtMs > earlier.listedAtMs);
  if (!earlier || newcomer?.missedAtMs !== null || newcomer.notedAtMs > period.notedAtMs)
    return period;
  return newcomer.listedAtMs > period.notedAtMs
    ? { ...period, sinceMs: earlier.sinceMs, notedAtMs: earlier.notedAtMs }
    : { ...period, earlier };
}

/** The periods that this list starts or changes. */
export function accessPeriodChanges(held: AccessPeriod[], list: ListOfUser): AccessPeriod[] {
  const hasGap = list.players.size > 0 && list.nowMs - list.lastListedMs > RETURN_WITHIN_MS;
  const changed = held.flatMap((period) => {
    const listed = afterList(period, list);
    const next = listed.earlier
      ? withDoubtSettled(listed, list)
      : hasGap
        ? afterGap(listed, list)
        : listed;
    return JSON.stringify(next) === JSON.stringify(period) ? [] : next;
  });
  const known = new Set(held.map(({ player }) => player));
  const entered = [...list.players.keys()].filter((player) => !known.has(player));
  return [...changed, ...entered.map((player) => started(player, list))];
}
