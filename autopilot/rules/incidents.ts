import type { Alert } from '../../src/domain/history/alerts';
import { ONLINE_WITHIN_S } from '../../src/domain/players/player';
import { groupBy } from '../../src/domain/shared/group-by';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { ApiOutage } from './api-outage';
import type { Presence } from './presence';
import { isOpenAt } from './store-time';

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
}

export const TOLD_NOTHING: Told = { incidents: {} };

export interface WatchedStore {
  player: string;
  title: string;
  timeZone: string;
  presence: Presence;
}

export type News = { store: WatchedStore } & (
  { kind: 'down'; fromMs: number } | { kind: 'back'; fromMs: number; toMs: number }
);

/** Below zero, `lateMs` is how long it has yet to wait. */
type Candidate = News & { lateMs: number };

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
const ripe = (candidates: Candidate[]): News[] =>
  [...groupBy(candidates, ({ kind }) => kind).values()].flatMap((alike) => {
    const isMoreComing = alike.some(({ lateMs }) => lateMs < 0 && lateMs >= -GATHER_MS);
    const hasWaited = alike.some(({ lateMs }) => lateMs >= GATHER_MS);
    return isMoreComing && !hasWaited ? [] : alike.filter(({ lateMs }) => lateMs >= 0);
  });

/** What one recipient is to be told now, of the stores that its alerts cover, and what it then knows. */
export function review(
  before: Told,
  alerts: Alert[],
  stores: WatchedStore[],
): { told: Told; news: News[] } {
  const covers = alerts.map((alert) => ({
    alert,
    players: alert.players && new Set(alert.players),
  }));
  const incidents = new Map(Object.entries(before.incidents));
  const candidates = stores.flatMap((store): Candidate[] => {
    const { player, presence, timeZone } = store;
    const covering = covers.flatMap(({ alert, players }) =>
      players?.has(player) === false ? [] : alert,
    );
    const held = before.incidents[player];
    const incident = held && covering.length ? followed(held, presence) : undefined;
    if (incident) incidents.set(player, incident);
    else incidents.delete(player);

    const isQuiet = !incident && presence.silentMs < ONLINE_WITHIN_S * 1000 - GATHER_MS;
    const open = isQuiet
      ? []
      : covering.filter(({ hours }) => isOpenAt(hours, timeZone, presence.atMs));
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

/** Whether it is time to say, once, that Autopilot cannot see. That holds for any hour at which a store is open. */
export const isApiOutageNews = (
  told: Told,
  alerts: Alert[],
  { fromMs }: ApiOutage,
  timeZones: string[],
  nowMs: number,
): boolean =>
  told.blindFromMs !== fromMs &&
  alerts.some(
    ({ delayMinutes, hours }) =>
      nowMs - fromMs >= delayMinutes * MINUTE_MS &&
      timeZones.some((zone) => isOpenAt(hours, zone, nowMs)),
  );
