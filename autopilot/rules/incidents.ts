import { ONLINE_WITHIN_S } from '../../src/domain/players/player';
import { groupBy } from '../../src/domain/shared/group-by';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { LiveAlert, Placed } from './alert-coverage';
import type { ApiOutage } from './api-outage';
import type { Presence } from './presence';
import { isOpenAt, type StoreClock } from './store-time';

const STEADY_MS = 30 * MINUTE_MS;
/** Stores that drop together check in apart. News waits this long at most for more that is on its way. */
const GATHER_MS = 6 * MINUTE_MS;

/** A store that a recipient has been told is down. Times are on the API's clock. */
interface Incident {
  fromMs: number;
  upSinceMs?: number;
  /** It has been steady, and the news of that waits for opening time. */
  isOver?: boolean;
}

/** What one recipient has been told. */
export interface Told {
  incidents: Record<string, Incident>;
  /** The start of the last API outage that it heard of, under its stored name. */
  blindFromMs?: number;
  /** The rooms that are muted by hand, from when each was first seen so in open time. */
  mutes?: Record<string, { fromMs: number; isTold?: boolean }>;
  /** The rooms that it has heard keep leaving their range. */
  outOfRange?: string[];
}

export const TOLD_NOTHING: Told = { incidents: {} };

export interface WatchedStore extends Placed, StoreClock {
  title: string;
  presence: Presence;
}

export type News = { store: WatchedStore } & (
  | { kind: 'down'; fromMs: number }
  | { kind: 'back'; fromMs: number; toMs: number }
  | { kind: 'muted'; fromMs: number }
  | { kind: 'out-of-range'; fromMs: number; times: number }
);

/** Below zero, `lateMs` is how long it has yet to wait. */
export type Candidate = News & { lateMs: number };

/** It is not down, nor about to be. */
export const isQuiet = ({ silentMs }: Presence): boolean =>
  silentMs < ONLINE_WITHIN_S * 1000 - GATHER_MS;

function followed(incident: Incident, { state, atMs, checkinMs }: Presence): Incident | undefined {
  const { fromMs, upSinceMs = atMs, isOver } = incident;
  if (state === 'unclear') return incident;
  if (state === 'down') return isOver ? undefined : { fromMs };
  return { fromMs, upSinceMs, isOver: checkinMs - upSinceMs >= STEADY_MS };
}

function outageNews(
  store: WatchedStore,
  incident: Incident | undefined,
  delayMs: number,
): Candidate[] {
  const { state, checkinMs, silentMs } = store.presence;
  if (!incident) {
    const lateMs = silentMs - delayMs;
    return state === 'down' || (state === 'up' && lateMs < 0)
      ? [{ kind: 'down', store, fromMs: checkinMs, lateMs }]
      : [];
  }
  const { fromMs, upSinceMs } = incident;
  // By its check-ins, since a player that has dropped again still counts as online for a while.
  return state === 'up' && upSinceMs !== undefined
    ? [{ kind: 'back', store, fromMs, toMs: upSinceMs, lateMs: checkinMs - upSinceMs - STEADY_MS }]
    : [];
}

/** What is due, unless more of its kind is about to be and it can still wait. */
export const ripe = (candidates: Candidate[]): News[] =>
  [...groupBy(candidates, ({ kind }) => kind).values()].flatMap((alike) => {
    const isMoreComing = alike.some(({ lateMs }) => lateMs < 0 && lateMs >= -GATHER_MS);
    const hasWaited = alike.some(({ lateMs }) => lateMs >= GATHER_MS);
    return isMoreComing && !hasWaited ? [] : alike.filter(({ lateMs }) => lateMs >= 0);
  });

/** What one recipient is to be told now, of the stores that its alerts cover, and what it then knows. */
export function review(
  before: Told,
  alerts: LiveAlert[],
  stores: WatchedStore[],
): { told: Told; news: News[] } {
  const incidents = new Map(Object.entries(before.incidents));
  const candidates = stores.flatMap((store): Candidate[] => {
    const { player, presence } = store;
    const covering = alerts.filter(({ covers }) => covers(store));
    const held = before.incidents[player];
    const incident = held && covering.length ? followed(held, presence) : undefined;
    if (incident) incidents.set(player, incident);
    else incidents.delete(player);

    if (!incident && isQuiet(presence)) return [];
    const open = covering.filter(({ hours }) => isOpenAt(hours, store, presence.atMs));
    if (!open.length) return [];
    const delayMs = Math.min(...open.map(({ delayMinutes }) => delayMinutes)) * MINUTE_MS;
    return outageNews(store, incident, delayMs);
  });

  const news = ripe(candidates);
  for (const item of news) {
    const { player } = item.store;
    if (item.kind === 'down') incidents.set(player, { fromMs: item.fromMs });
    else incidents.delete(player);
  }
  return { told: { ...before, incidents: Object.fromEntries(incidents) }, news };
}

/**
 * Whether it is time to say that Autopilot cannot see. That holds for any hour at which one of an
 * alert's stores is open. `timeZone` is for an alert that has no store.
 */
export const isApiOutageNews = (
  alerts: LiveAlert[],
  { fromMs }: ApiOutage,
  stores: (Placed & StoreClock)[],
  timeZone: string,
  nowMs: number,
): boolean =>
  alerts.some(({ delayMinutes, hours, covers }) => {
    if (nowMs - fromMs < delayMinutes * MINUTE_MS) return false;
    const own = stores.filter(covers);
    return (own.length ? own : [{ timeZone }]).some((store) => isOpenAt(hours, store, nowMs));
  });
