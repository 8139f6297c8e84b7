import { DAY_MS } from '../../src/domain/shared/time-units';
import type { Span } from './spans';

/** One bad list must not cost a user their history, or their plans. */
export const LISTS_TO_LEAVE = 3;
/** A player that returns within this time never left. */
export const RETURN_WITHIN_MS = DAY_MS;

/** How long a plan keeps a player that its author's list lacks. */
export const MISSING_KEPT_DAYS = 30;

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
  /** When the list before that one was read. */
  lastSeenMs: number | null;
}

/** Another user's period for the same player. */
interface OthersPeriod extends Pick<AccessPeriod, 'notedAtMs' | 'missedAtMs'> {
  userId: string;
  isLinked: boolean;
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
  lastSeenMs: null,
});

/** For how long after a list first lacked it another link has gone on recording it. */
const elsewhereMsOf = ({ player, missedAtMs }: AccessPeriod, list: ListOfUser) =>
  missedAtMs === null ? 0 : (list.lastRecordedMs(player) ?? 0) - missedAtMs;

/** It is in the list again, and was out of it for over a day. */
function isBackAfterLong(period: AccessPeriod, list: ListOfUser): boolean {
  const { player, absences, missedAtMs } = period;
  // A user without a link has a list only when they visit.
  const wasAway =
    absences >= LISTS_TO_LEAVE ||
    (absences > 0 && elsewhereMsOf(period, list) > LISTS_TO_LEAVE * list.pollMs);
  return (
    list.players.has(player) &&
    wasAway &&
    list.nowMs - (missedAtMs ?? list.nowMs) > RETURN_WITHIN_MS
  );
}

/** Somebody has gained it since this user's list last had it, as a buyer would. */
const hasNewcomer = ({ player, lastSeenMs }: AccessPeriod, list: ListOfUser) =>
  list.othersOf(player).some(({ notedAtMs }) => notedAtMs >= (lastSeenMs ?? 0));

function afterList(period: AccessPeriod, list: ListOfUser): AccessPeriod {
  const { players, isWhole, nowMs } = list;
  const { player, absences, missedAtMs } = period;
  const place = players.get(player);
  if (place !== undefined)
    return isBackAfterLong(period, list) && hasNewcomer(period, list)
      ? started(player, list)
      : { ...period, place, absences: 0, missedAtMs: null, lastSeenMs: null };
  if (!isWhole || absences >= LISTS_TO_LEAVE) return period;
  // An empty list may be the API's fault. It counts only while another link still sees the player.
  const counts = players.size > 0 || elsewhereMsOf(period, list) > 0;
  return {
    ...period,
    absences: absences + Number(counts),
    missedAtMs: missedAtMs ?? nowMs,
    lastSeenMs: period.lastSeenMs ?? list.lastListedMs,
  };
}

/** A time in which a player may have been another firm's, and which a user therefore cannot see. */
export interface HiddenRange {
  player: string;
  span: Span;
  /** It ends once this user's list shows the player again, for they are then a colleague. */
  newcomer: string | null;
}

/** A player that was away for long keeps its past, but not what only others saw of it meanwhile. */
const whileAway = (held: AccessPeriod[], list: ListOfUser): HiddenRange[] =>
  held
    .filter((period) => isBackAfterLong(period, list) && elsewhereMsOf(period, list) > 0)
    .map(({ player, lastSeenMs }) => ({
      player,
      span: [lastSeenMs ?? 0, list.nowMs],
      newcomer: null,
    }));

/** Between two lists that are far apart, only another user's can show that a player has stayed. */
function betweenLists(held: AccessPeriod[], list: ListOfUser): HiddenRange[] {
  const { players, lastListedMs, nowMs } = list;
  if (!players.size || nowMs - lastListedMs <= RETURN_WITHIN_MS) return [];
  return held.flatMap(({ player }) => {
    const others = list.othersOf(player);
    const hasStayed = others.some(
      (other) => other.notedAtMs <= lastListedMs && other.isLinked && other.missedAtMs === null,
    );
    const newcomer = others.find((other) => other.notedAtMs > lastListedMs);
    if (hasStayed || !newcomer) return [];
    const mayBeColleague = players.has(player) && newcomer.missedAtMs === null;
    return {
      player,
      span: [lastListedMs, nowMs],
      newcomer: mayBeColleague ? newcomer.userId : null,
    };
  });
}

export const rangesToHide = (held: AccessPeriod[], list: ListOfUser): HiddenRange[] => [
  ...whileAway(held, list),
  ...betweenLists(held, list),
];

/** The periods that this list starts or changes. */
export function accessPeriodChanges(held: AccessPeriod[], list: ListOfUser): AccessPeriod[] {
  const changed = held.flatMap((period) => {
    const next = afterList(period, list);
    return JSON.stringify(next) === JSON.stringify(period) ? [] : next;
  });
  const known = new Set(held.map(({ player }) => player));
  const entered = [...list.players.keys()].filter((player) => !known.has(player));
  return [...changed, ...entered.map((player) => started(player, list))];
}
