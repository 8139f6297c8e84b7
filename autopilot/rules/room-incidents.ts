import { MUTED_MINUTES, RETURNS_IN_A_DAY } from '../../src/domain/history/alerts';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { LiveAlert } from './alert-coverage';
import { ripe, type Candidate, type News, type Told, type WatchedStore } from './incidents';
import { targetInForce, type SettingState } from './setting-state';
import { isOpenAt, knownOpenMs } from './store-time';

/** Open time is added up over this much at most, so that a wrong clock cannot make work. */
const MOST_COUNTED_MS = 14 * DAY_MS;

/** How often a room has been brought back into its range in the last day, and when first. */
export interface Returns {
  times: number;
  fromMs: number;
}

export interface WatchedRoom extends WatchedStore {
  /** Undefined where its report proves nothing. */
  isMuted?: boolean;
}

/**
 * Whose a room's mute is, by its stored state. One that a plan has yet to lift is off plan, and told
 * as that. After a one-time mute, only the log can say whether somebody has muted the room anew.
 */
export function muterOf(state: SettingState): 'plan' | 'person' | 'unsure' {
  const target = targetInForce(state);
  if (target) return target.value === false && target.isByHand ? 'person' : 'plan';
  return state.target?.value === true ? 'unsure' : 'person';
}

/** Those alerts that ask for this room's mutes, and know it to be open now. */
export const mindingMute = (alerts: LiveAlert[], room: WatchedRoom): LiveAlert[] =>
  alerts.filter(
    ({ tellsOfMutes, covers, hours }) =>
      tellsOfMutes &&
      covers(room) &&
      knownOpenMs(hours, room, [room.presence.atMs, room.presence.atMs + 1]) > 0,
  );

/** A mute is one incident until a report shows that it has ended. */
export function reviewMutes(
  before: Told['mutes'],
  alerts: LiveAlert[],
  rooms: WatchedRoom[],
  byPlan: ReadonlySet<string>,
): { mutes: Told['mutes']; news: News[] } {
  if (!alerts.some(({ tellsOfMutes }) => tellsOfMutes)) return { mutes: undefined, news: [] };
  const mutes = new Map(Object.entries(before ?? {}));
  const candidates = rooms.flatMap((store): Candidate[] => {
    const { player, isMuted, presence } = store;
    const { fromMs = presence.atMs, isTold } = mutes.get(player) ?? {};
    if (isMuted === false || (!isTold && byPlan.has(player))) mutes.delete(player);
    const minding = isMuted && !isTold && !byPlan.has(player) ? mindingMute(alerts, store) : [];
    if (!minding.length) return [];
    mutes.set(player, { fromMs: Math.min(fromMs, presence.atMs) });
    const startMs = Math.max(fromMs, presence.atMs - MOST_COUNTED_MS);
    const openMs = Math.max(
      ...minding.map(({ hours }) => knownOpenMs(hours, store, [startMs, presence.atMs])),
    );
    return [{ kind: 'muted', store, fromMs, lateMs: openMs - MUTED_MINUTES * MINUTE_MS }];
  });
  const news = ripe(candidates);
  for (const { store, fromMs } of news) mutes.set(store.player, { fromMs, isTold: true });
  return { mutes: mutes.size ? Object.fromEntries(mutes) : undefined, news };
}

/** A room that keeps leaving its range is one incident until it has kept to it for a day. */
export function reviewRanges(
  before: Told['outOfRange'],
  alerts: LiveAlert[],
  rooms: WatchedRoom[],
  returns: ReadonlyMap<string, Returns>,
): { outOfRange: Told['outOfRange']; news: News[] } {
  const told = new Set(before?.filter((player) => returns.has(player)));
  const news = rooms.flatMap((store): News[] => {
    const own = returns.get(store.player);
    if (!own || own.times < RETURNS_IN_A_DAY || told.has(store.player)) return [];
    const isWanted = alerts.some(
      ({ tellsOfRange, covers, hours }) =>
        tellsOfRange && covers(store) && isOpenAt(hours, store, store.presence.atMs),
    );
    return isWanted ? [{ kind: 'out-of-range', store, ...own }] : [];
  });
  for (const { store } of news) told.add(store.player);
  return { outOfRange: told.size ? [...told] : undefined, news };
}
