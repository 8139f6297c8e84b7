import { dayAfter, dayIn, daysUpTo } from '../../src/domain/history/days';
import type { Hours } from '../../src/domain/history/hours';
import { WORST_IN_A_REPORT, type WeeklyReport } from '../../src/domain/history/report';
import { overlapMs, type Span } from '../../src/domain/history/spans';
import { spanUpTo, windowOf } from '../../src/domain/history/store-time';
import { uptimeIn } from '../../src/domain/history/timeline';
import {
  storesOf,
  totalOf,
  trendOf,
  worstOf,
  type UptimeTable,
} from '../../src/domain/history/uptime';
import type { Context } from '../context';
import { timelinesOf, type InSight } from './sight';

export interface Period {
  days: number;
  /** Without it, each store's today. */
  until?: string;
  hours: Hours | null;
}

export async function readUptime(
  context: Context,
  sight: InSight[],
  { days, until, hours }: Period,
): Promise<UptimeTable> {
  const nowMs = context.clock.now();
  const zones = new Map(
    [...new Set(sight.map(({ timeZone }) => timeZone))].map((zone) => {
      const dates = daysUpTo(until ?? dayIn(zone, nowMs), days);
      return [zone, { dates, windows: dates.map((day) => windowOf(day, zone, hours)) }];
    }),
  );
  const fromMs = Math.min(
    nowMs,
    ...[...zones.values()].map(({ windows }) => windows[0]?.[0] ?? nowMs),
  );
  const calendarOf = (dates: string[], windows: Span[]) =>
    dates.map((day, index) => ({
      day,
      lengthS: Math.round(overlapMs(windows.slice(index, index + 1), [0, nowMs]) / 1000),
    }));
  return {
    calendars: Object.fromEntries(
      [...zones].map(([zone, { dates, windows }]) => [zone, calendarOf(dates, windows)]),
    ),
    players: (await timelinesOf(context, sight, fromMs)).map(
      ({ player, timeZone, timeline, watch }) => ({
        player,
        timeZone,
        isRetired: watch?.isRetired,
        ...uptimeIn(timeline, zones.get(timeZone)?.windows ?? []),
      }),
    ),
  };
}

/** `timeZone` is the reader's, and bounds the week of planned changes. */
export async function readReport(
  context: Context,
  reader: { userId: string; timeZone: string; sight: InSight[] },
  week: string,
  hours: Hours | null,
): Promise<WeeklyReport> {
  const { userId, timeZone, sight } = reader;
  const tableUntil = (until: string) => readUptime(context, sight, { days: 7, until, hours });
  const [table, earlier] = [
    await tableUntil(dayAfter(week, 6)),
    await tableUntil(dayAfter(week, -1)),
  ];
  const days = trendOf(table);
  return {
    week,
    hours,
    playerCount: sight.length,
    total: totalOf(days),
    before: totalOf(trendOf(earlier)),
    days,
    worst: worstOf(storesOf(table), 'downtime', WORST_IN_A_REPORT).map(
      ({ player, outages, longestS, total }) => ({ player, outages, longestS, total }),
    ),
    steps: await context.storage.holds.stepCounts(
      { userId, players: sight.map(({ player }) => player) },
      spanUpTo(dayAfter(week, 6), 7, timeZone),
    ),
  };
}
