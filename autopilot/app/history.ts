import type * as routes from '../../src/contract/autopilot/history';
import type { Output } from '../../src/contract/autopilot/route';
import { dayAfter, dayIn, mondayOf } from '../../src/domain/history/days';
import type { RequestContext } from '../access/authorize';
import { notYours } from '../access/callers';
import { visibleGroup } from '../access/group-access';
import { playersAt, roomsAmong, visiblePlayersOf } from '../access/visible-players';
import { Refusal } from '../refusal';
import type { Span } from '../rules/spans';
import { spanUpTo, windowOf } from '../rules/store-time';
import { paged } from './paging';
import { playableSpans, PLAYS_IN_A_PAGE, readGaps } from './read-plays';
import { readReport, readUptime } from './read-uptime';
import { requireTimeZone } from './set-hours';

const MOST_REPEATS = 10;
const FOR_EVER: Span = [0, Number.MAX_SAFE_INTEGER];

type Query<Name extends keyof typeof routes> = Output<(typeof routes)[Name], 'query'>;

async function readerOf(
  request: RequestContext,
  query: { player?: string; location?: string; group?: string; timeZone?: string },
) {
  const [{ caller, storage }, { player, timeZone: asked = 'UTC' }] = [request, query];
  requireTimeZone(asked);
  const own = await caller.players(player ? [player] : []);
  const timeZone = (await storage.links.of(caller.userId))?.timeZone ?? asked;
  if (query.group && caller.isPass)
    throw new Refusal('forbidden', 'A pass cannot read a group.', { field: 'group' });
  const group = query.group ? await visibleGroup(request, storage, own, query.group) : undefined;
  const stores = new Set(group?.stores);
  const named = playersAt(own, query);
  const places = group
    ? new Map([...roomsAmong(named)].filter(([, place]) => stores.has(place)))
    : named;
  const visible = await visiblePlayersOf(storage, caller.userId, places, timeZone);
  return { userId: caller.userId, timeZone, visible, places, group };
}

async function roomOf(request: RequestContext, query: { player: string; timeZone?: string }) {
  const [room] = (await readerOf(request, query)).visible;
  if (!room) throw notYours(query.player);
  return room;
}

export const uptimeTable = async (request: RequestContext, query: Query<'readUptime'>) =>
  readUptime(request, await readerOf(request, query), query);

export async function listPlays(request: RequestContext, query: Query<'listPlays'>) {
  const room = await roomOf(request, query);
  const { player, timeZone } = room;
  const day = query.day === 'today' ? dayIn(timeZone, request.clock.now()) : query.day;
  const window = day ? windowOf(day, timeZone) : FOR_EVER;
  const spans = playableSpans(request, room, window);
  const { rows: plays, nextPage } = await paged(
    query.page,
    (...part) => request.storage.plays.of(player, spans, ...part),
    PLAYS_IN_A_PAGE,
  );
  return {
    plays,
    nextPage,
    timeZone,
    ...(day && { day, gaps: await readGaps(request, room, window, plays) }),
  };
}

export async function listRepeats(request: RequestContext, query: Query<'listRepeats'>) {
  const room = await roomOf(request, query);
  const lastDay = query.until ?? dayIn(room.timeZone, request.clock.now());
  const spans = playableSpans(request, room, spanUpTo(lastDay, query.days, room.timeZone));
  return { repeats: await request.storage.plays.repeats(room.player, spans, MOST_REPEATS) };
}

export async function weeklyReport(request: RequestContext, query: Query<'readReport'>) {
  const reader = await readerOf(request, query);
  const lastWeek = dayAfter(dayIn(reader.timeZone, request.clock.now()), -7);
  const report = await readReport(request, reader, mondayOf(query.week ?? lastWeek), query.hours);
  const { group } = reader;
  return { ...report, ...(group && { group: { id: group.id, name: group.name } }) };
}
