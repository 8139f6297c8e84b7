import type { UptimeTable, WeeklyReport } from '../../src/contract/autopilot/history';
import { dayAfter, dayIn, daysUpTo } from '../../src/domain/history/days';
import type { Hours } from '../../src/domain/history/hours';
import { storesOf, totalOf, trendOf, worstOf } from '../../src/domain/history/uptime';
import { compareNaturally } from '../../src/domain/shared/text';
import { timelinesOf, type VisiblePlayer } from '../access/visible-players';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import { overlapMs, type Span } from '../rules/spans';
import { spanUpTo, windowOf } from '../rules/store-time';
import { uptimeIn } from '../rules/timeline';

const WORST_IN_A_REPORT = 10;
/** Each may have hundreds of outages. */
const PLAYERS_AT_ONCE = 100;

export interface Period {
  days: number;
  /** Without it, each store's today. */
  until?: string;
  hours: Hours | null;
}

export async function readUptime(
  context: Context,
  visible: VisiblePlayer[],
  { days, until, hours }: Period,
): Promise<UptimeTable> {
  const nowMs = context.clock.now();
  const zones = new Map(
    [...new Set(visible.map(({ timeZone }) => timeZone))].map((zone) => {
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
  const rowsOf = async (some: VisiblePlayer[]) =>
    (await timelinesOf(context, some, fromMs)).map(({ player, timeZone, timeline, cursor }) => ({
      player,
      timeZone,
      isRetired: cursor?.isRetired,
      ...uptimeIn(timeline, zones.get(timeZone)?.windows ?? []),
    }));
  return {
    calendars: Object.fromEntries(
      [...zones].map(([zone, { dates, windows }]) => [zone, calendarOf(dates, windows)]),
    ),
    players: await inChunks(visible, rowsOf, PLAYERS_AT_ONCE),
  };
}

/** `timeZone` is the reader's, and bounds the week of planned changes. */
export async function readReport(
  context: Context,
  reader: { userId: string; timeZone: string; visible: VisiblePlayer[] },
  week: string,
  hours: Hours | null,
): Promise<WeeklyReport> {
  const { userId, timeZone, visible } = reader;
  const tableUntil = (until: string) => readUptime(context, visible, { days: 7, until, hours });
  const [table, earlier] = [
    await tableUntil(dayAfter(week, 6)),
    await tableUntil(dayAfter(week, -1)),
  ];
  const days = trendOf(table);
  const { steps, timesOffPlan } = await context.storage.steps.counts(
    { userId, players: visible.map(({ player }) => player) },
    spanUpTo(dayAfter(week, 6), 7, timeZone),
  );
  return {
    week,
    hours,
    playerCount: visible.length,
    total: totalOf(days),
    before: totalOf(trendOf(earlier)),
    days,
    worst: worstOf(storesOf(table), 'downtime', WORST_IN_A_REPORT).map(
      ({ player, outages, longestS, total }) => ({ player, outages, longestS, total }),
    ),
    steps,
    offPlan: {
      playerCount: timesOffPlan.size,
      worst: [...timesOffPlan]
        .map(([player, times]) => ({ player, times }))
        .sort((a, b) => b.times - a.times || compareNaturally(a.player, b.player))
        .slice(0, WORST_IN_A_REPORT),
    },
  };
}
