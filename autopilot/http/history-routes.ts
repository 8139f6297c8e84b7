import { mayChangeVolume, seesLastFive } from '../../src/domain/account/user';
import { dayAfter, dayIn, mondayOf } from '../../src/domain/history/days';
import type { Outage } from '../../src/domain/history/uptime';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { timelinesOf, visiblePlayersOf, type VisiblePlayer } from '../access/visible-players';
import { logPortalChanges } from '../app/log-changes';
import { playableSpan, PLAYS_IN_A_PAGE, readGaps } from '../app/read-plays';
import { readReport, readUptime } from '../app/read-uptime';
import type { Span } from '../rules/spans';
import { spanUpTo, windowOf } from '../rules/store-time';
import { logQuery } from './bodies';
import {
  changesBody,
  outagesQuery,
  playsQuery,
  repeatsQuery,
  reportQuery,
  uptimeQuery,
} from './history-bodies';
import { notYours, parsed, Problem } from './problem';
import { paged, readerOf, requireSteerer, type Route, type Visit } from './route';

const OUTAGES_IN_A_PAGE = 5000;
const MOST_REPEATS = 10;
const FOR_EVER: Span = [0, Number.MAX_SAFE_INTEGER];

async function sightFor(
  { caller, storage }: Visit,
  { player, timeZone: asked }: { player?: string; timeZone?: string },
) {
  const mine = await caller.owning(player ? [player] : []);
  const timeZone = (await storage.links.of(caller.userId))?.timeZone ?? asked ?? 'UTC';
  const places = player ? new Map([[player, mine.get(player) ?? '']]) : mine;
  return {
    userId: caller.userId,
    timeZone,
    visible: await visiblePlayersOf(storage, caller.userId, places, timeZone),
  };
}

async function roomFor(
  visit: Visit,
  query: { player: string; timeZone?: string },
): Promise<VisiblePlayer> {
  if (!seesLastFive(visit.caller.user))
    throw new Problem(
      403,
      'Play history needs the “Last 5 Tracks” option, which this account lacks.',
    );
  const [seen] = (await sightFor(visit, query)).visible;
  if (!seen) throw notYours(query.player);
  return seen;
}

export const historyRoutes: Route[] = [
  {
    endpoint: 'GET /outages',
    async handle(visit) {
      const query = parsed(outagesQuery, visit.query);
      const all = (await timelinesOf(visit, (await sightFor(visit, query)).visible, 0))
        .flatMap(({ player, timeline }) => timeline.outages.map((span) => ({ player, span })))
        .sort((a, b) => b.span[0] - a.span[0]);
      const { rows, nextPage } = await paged(
        query.page,
        async (skip, most) => all.slice(skip, skip + most),
        OUTAGES_IN_A_PAGE,
      );
      const outages = rows.map(({ player, span: [fromMs, toMs] }): Outage => ({
        player,
        from: isoOf(fromMs),
        to: toMs === Infinity ? null : isoOf(toMs),
      }));
      return { outages, nextPage };
    },
  },
  {
    endpoint: 'GET /uptime',
    async handle(visit) {
      const query = parsed(uptimeQuery, visit.query);
      return readUptime(visit, (await sightFor(visit, query)).visible, query);
    },
  },
  {
    endpoint: 'GET /plays',
    async handle(visit) {
      const { day: asked, page, ...query } = parsed(playsQuery, visit.query);
      const seen = await roomFor(visit, query);
      const { player, timeZone } = seen;
      const day = asked === 'today' ? dayIn(timeZone, visit.clock.now()) : asked;
      const window = day ? windowOf(day, timeZone) : FOR_EVER;
      const span = playableSpan(visit, seen, window);
      const { rows: plays, nextPage } = await paged(
        page,
        (...part) => visit.storage.plays.of(player, span, ...part),
        PLAYS_IN_A_PAGE,
      );
      return {
        plays,
        nextPage,
        timeZone,
        ...(day && { day, gaps: await readGaps(visit, seen, window, plays) }),
      };
    },
  },
  {
    endpoint: 'GET /repeats',
    async handle(visit) {
      const { days, until, ...query } = parsed(repeatsQuery, visit.query);
      const seen = await roomFor(visit, query);
      const lastDay = until ?? dayIn(seen.timeZone, visit.clock.now());
      const span = spanUpTo(lastDay, days, seen.timeZone);
      return {
        repeats: await visit.storage.plays.repeats(
          seen.player,
          playableSpan(visit, seen, span),
          MOST_REPEATS,
        ),
      };
    },
  },
  {
    endpoint: 'GET /report',
    async handle(visit) {
      const { week, hours, ...query } = parsed(reportQuery, visit.query);
      const reader = await sightFor(visit, query);
      const lastWeek = dayAfter(dayIn(reader.timeZone, visit.clock.now()), -7);
      return readReport(visit, reader, mondayOf(week ?? lastWeek), hours);
    },
  },
  {
    endpoint: 'GET /changes',
    async handle(visit) {
      const { player, page } = parsed(logQuery, visit.query);
      const reader = await readerOf(visit, player);
      const { rows, nextPage } = await paged(page, (...part) =>
        visit.storage.changes.seenBy(reader, ...part),
      );
      return { changes: rows, nextPage };
    },
  },
  {
    // Like the command that it tells of, this needs the user's token alone.
    endpoint: 'POST /changes',
    status: 204,
    async handle(visit) {
      const { changes } = parsed(changesBody, visit.body);
      const { user } = visit.caller;
      requireSteerer(visit);
      if (!mayChangeVolume(user) && changes.some(({ kind }) => kind !== 'mix'))
        throw new Problem(403, 'This account cannot change the volume, or mute.', {
          field: 'changes',
        });
      await visit.caller.owning(changes.map(({ player }) => player));
      const by = `${user.firstName} ${user.lastName}`.trim() || user.email;
      await logPortalChanges(
        visit,
        changes.map((change) => ({ ...change, by })),
      );
    },
  },
];
