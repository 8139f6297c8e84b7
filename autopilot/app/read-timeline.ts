import type { LoggedChange } from '../../src/contract/autopilot/changes';
import type { Output } from '../../src/contract/autopilot/route';
import type * as routes from '../../src/contract/autopilot/timeline';
import type { TimelineKind } from '../../src/domain/history/timeline-kinds';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { DAY_MS } from '../../src/domain/shared/time-units';
import type { RequestContext } from '../access/authorize';
import type { Caller } from '../access/callers';
import { playersAt } from '../access/visible-players';
import { causeText } from '../rules/causes';
import {
  mapFound,
  mergedPage,
  positionIn,
  positionText,
  type LogReader,
} from '../rules/merged-page';
import type { Span } from '../rules/spans';
import { windowOf } from '../rules/store-time';
import type { Reader } from '../storage/access-periods';
import type { SeenOutage } from '../storage/outage-log';
import { withoutUser } from './logs';
import { requireTimeZone } from './set-hours';

type Unzoned<Entry> = Entry extends unknown ? Omit<Entry, 'timeZone'> : never;
type Line = Unzoned<routes.TimelineEntry>;

const hasOutages = (kind?: TimelineKind) => !kind || kind === 'offline' || kind === 'problems';

const wentOffline = ({ player, span: [fromMs, toMs] }: SeenOutage): Line => ({
  type: 'offline',
  player,
  at: isoOf(fromMs),
  until: toMs === Infinity ? null : isoOf(toMs),
});

const cameBack = ({ player, span: [fromMs, toMs] }: SeenOutage): Line => ({
  type: 'online',
  player,
  at: isoOf(toMs),
  since: isoOf(fromMs),
});

const changed =
  ({ isPass }: Caller) =>
  (change: LoggedChange): Line => ({ ...(isPass ? withoutUser(change) : change), type: 'change' });

const keptSpanOf = ({ clock, keptDays }: RequestContext): Span => [
  clock.now() - keptDays.outages * DAY_MS,
  clock.now(),
];

/** Outages come first: they are few, and spare the long logs a search further back than the page. */
function logsOf(request: RequestContext, reader: Reader, kind?: TimelineKind): LogReader<Line>[] {
  const [{ outages, steps, changes }, kept] = [request.storage, keptSpanOf(request)];
  const ofOutages: LogReader<Line>[] = [
    async (...part) => mapFound(await outages.begun(reader, kept, ...part), wentOffline),
    async (...part) => mapFound(await outages.ended(reader, kept, ...part), cameBack),
  ];
  return [
    ...(hasOutages(kind) ? ofOutages : []),
    async (...part) =>
      mapFound(await steps.search(reader, kind, ...part), ({ dueAt, reason, ...step }) => ({
        ...step,
        type: 'planned',
        at: dueAt,
        reason: reason && causeText(reason),
      })),
    async (...part) =>
      mapFound(await changes.search(reader, kind, ...part), changed(request.caller)),
  ];
}

/** A room can be quiet all day over something that happened before it. */
async function heldAt(request: RequestContext, reader: Reader, atMs: number, kind?: TimelineKind) {
  const { storage, caller } = request;
  const outages = hasOutages(kind)
    ? await storage.outages.lastingAt(reader, keptSpanOf(request), atMs)
    : [];
  const mutes = kind ? [] : await storage.changes.mutesAt(reader, atMs);
  return [...outages.map(wentOffline), ...mutes.map(changed(caller))]
    .map((line) => ({ ...line, isEarlier: true }))
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

export async function readTimeline(
  request: RequestContext,
  query: Output<typeof routes.readTimeline, 'query'>,
): Promise<routes.TimelinePage> {
  const [{ caller, storage, clock }, { player, location, kind, day }] = [request, query];
  requireTimeZone(query.timeZone ?? 'UTC');
  const places = playersAt(await caller.players(player ? [player] : []), query);
  const reader = { userId: caller.userId, players: [...places.keys()] };
  const linkZone = (await storage.links.of(caller.userId))?.timeZone;
  async function zonesOf(players: string[]) {
    const known = await storage.hours.zonesOf(players.map((one) => places.get(one) ?? ''));
    return (one = '') => known.get(places.get(one) ?? '') ?? linkZone ?? query.timeZone ?? 'UTC';
  }

  const isOneStore = !!(player || location);
  const timeZone = isOneStore
    ? (await zonesOf(reader.players))(reader.players[0])
    : (query.timeZone ?? linkZone ?? 'UTC');
  const [fromMs, toMs] = day ? windowOf(day, timeZone) : [0, Infinity];
  // A wrong clock may have dated lines in the future, and those wait.
  const span: Span = [fromMs, Math.min(toMs, clock.now() + 1)];
  const { lines, next, searchedToMs } = await mergedPage(
    logsOf(request, reader, kind),
    span,
    query.size,
    query.from ? positionIn(query.from) : undefined,
  );
  // A whole chain's day gets them only among its problems, where few other lines are.
  if (day && (isOneStore || kind === 'problems') && !next && fromMs < span[1])
    lines.push(...(await heldAt(request, reader, fromMs, kind)));

  const zoneOf = await zonesOf([...new Set(lines.map((line) => line.player))]);
  return {
    entries: lines.map((line) => ({ ...line, timeZone: zoneOf(line.player) })),
    timeZone,
    next: next && positionText(next),
    ...(searchedToMs !== undefined && { searchedTo: isoOf(searchedToMs) }),
  };
}
