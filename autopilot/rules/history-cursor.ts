import type { CommandKind } from '../../src/domain/playback/command';
import { isPending, type Player } from '../../src/domain/players/player';
import type { Track } from '../../src/domain/players/track';
import { isSameValue, KINDS, type Value } from '../../src/domain/schedules/plan';
import { readingOf } from '../../src/domain/schedules/reading';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { ApiOutage } from './api-outage';
import { presenceOf, type Presence } from './presence';
import type { Span } from './spans';

/** A server that works a track's start out from its position gives it a little differently each time. */
const WOBBLE_MS = 2 * MINUTE_MS;
/** One list can show a play twice, as the current track and among the last five. */
const SAME_IN_A_LIST_MS = MINUTE_MS;
/** A start further ahead of the list than this is in the wrong unit, or from a wrong clock. */
const MOST_AHEAD_MS = 5 * MINUTE_MS;
/** A list that is older than the last by more than this shows a clock that was set back. */
const MOST_LATE_MS = 10 * MINUTE_MS;
/** Twice what a list shows, since one list may be older than the last. */
const PLAYS_REMEMBERED = 12;

/** What Autopilot carries from one list to the next, for one player. Times are on the API's clock. */
export interface HistoryCursor {
  seenAtMs: number;
  /** The first and the latest time that it was known to be up or down. */
  known?: Span;
  /** The start of an outage that still lasts. */
  downSinceMs?: number;
  /** It is pending or shut down. */
  isRetired?: boolean;
  /** The next outage cannot have started before this. */
  floorMs?: number;
  recent: [track: string, startedAtMs: number][];
  readings: Readings;
}

type Readings = Partial<Record<CommandKind, Value>>;

/** A stretch that has ended. */
export interface TimeRange {
  kind: 'outage' | 'unknown';
  span: Span;
}

export interface Observation {
  cursor: HistoryCursor;
  ranges: TimeRange[];
  plays: (Track & { startedAtMs: number })[];
  /** The settings that differ from the last list's. */
  changed: { kind: CommandKind; value: Value; was: Value }[];
}

/** Between two lists that are further apart than this, nothing is known. */
export const longestStepMs = (pollMs: number): number => 1.5 * pollMs + MINUTE_MS;

function outageAfter(
  { downSinceMs, floorMs }: HistoryCursor,
  player: Player,
  { state, atMs, checkinMs }: Presence,
) {
  const isRetired = player.shutDown || isPending(player);
  // A newer check-in from a player that is still down: it came and went between two lists.
  const wasBack =
    state === 'down' && downSinceMs !== undefined && checkinMs > downSinceMs + MINUTE_MS;
  const endMs = state === 'up' || isRetired ? atMs : wasBack ? checkinMs : undefined;
  const ended: TimeRange[] =
    downSinceMs !== undefined && endMs !== undefined
      ? [{ kind: 'outage', span: [downSinceMs, endMs] }]
      : [];
  const floor = ended.length || isRetired ? endMs : floorMs;
  const lasting = ended.length ? undefined : downSinceMs;
  return {
    ended: ended.filter(({ span: [fromMs, toMs] }) => fromMs < toMs),
    ...(isRetired && { isRetired }),
    floorMs: floor,
    downSinceMs:
      state === 'down' ? (lasting ?? Math.max(checkinMs, Math.min(floor ?? 0, atMs))) : lasting,
  };
}

type Shown = Observation['plays'][number];

const nameOf = ({ code, title }: Track) => code || title;

/** Each play that a list shows, once. */
function playsIn({ track, lastFive }: Player, atMs: number): Shown[] {
  const plays: Shown[] = [];
  for (const one of [...(track ? [track] : []), ...lastFive]) {
    const startedAtMs = Math.round(one.startedAtS ?? 0) * 1000;
    const slackMs = Math.min(SAME_IN_A_LIST_MS, (one.durationS ?? Infinity) * 500);
    const isListed = plays.some(
      (other) =>
        nameOf(other) === nameOf(one) && Math.abs(other.startedAtMs - startedAtMs) <= slackMs,
    );
    if (!isListed && startedAtMs > 0 && startedAtMs <= atMs + MOST_AHEAD_MS)
      plays.push({ ...one, startedAtMs });
  }
  return plays;
}

/** Each remembered play accounts for the nearest one shown and no other, since a short track may repeat. */
function newPlays(cursor: HistoryCursor, player: Player, atMs: number) {
  const recent = cursor.recent.filter(([, ms]) => ms <= atMs + MOST_AHEAD_MS + WOBBLE_MS);
  const [fresh, unmatched] = [new Set(playsIn(player, atMs)), new Set(recent)];
  const pairs = [...fresh].flatMap((play) =>
    recent
      .filter(([name]) => name === nameOf(play))
      .map((known) => ({ play, known, apartMs: Math.abs(known[1] - play.startedAtMs) })),
  );
  for (const { play, known, apartMs } of pairs.sort((a, b) => a.apartMs - b.apartMs))
    if (apartMs <= WOBBLE_MS && fresh.has(play) && unmatched.delete(known)) fresh.delete(play);
  for (const play of fresh) recent.push([nameOf(play), play.startedAtMs]);
  return {
    plays: [...fresh],
    recent: recent.sort(([, a], [, b]) => b - a).slice(0, PLAYS_REMEMBERED),
  };
}

/** What a list adds to a player's history. Null if a later list has been recorded already. */
export function observe(
  last: HistoryCursor | undefined,
  player: Player,
  pollMs: number,
  apiOutage?: ApiOutage,
): Observation | null {
  const presence = presenceOf(player, apiOutage);
  const { state, atMs } = presence;
  const before = last ?? { seenAtMs: atMs, recent: [], readings: {} };
  if (atMs < before.seenAtMs && atMs > before.seenAtMs - MOST_LATE_MS) return null;

  const { ended, ...outage } = outageAfter(before, player, presence);
  const [firstMs, latestMs] = before.known ?? [atMs, atMs];
  const isClear = state !== 'unclear';
  const unknown: TimeRange[] =
    isClear && atMs - latestMs > longestStepMs(pollMs)
      ? [{ kind: 'unknown', span: [latestMs, atMs] }]
      : [];
  const { plays, recent } = newPlays(before, player, atMs);

  const readings = { ...before.readings };
  const changed = KINDS.flatMap((kind) => {
    const [was, value] = [readings[kind], readingOf(player, kind)];
    if (value === undefined) return [];
    readings[kind] = value;
    return was === undefined || isSameValue(was, value) ? [] : { kind, value, was };
  });
  return {
    cursor: {
      seenAtMs: atMs,
      known: isClear ? [Math.min(firstMs, atMs), atMs] : before.known,
      ...outage,
      recent,
      readings,
    },
    ranges: [...ended, ...unknown],
    plays,
    changed,
  };
}
