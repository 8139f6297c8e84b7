import type { UptimeTable, WeeklyReport } from '../../src/contract/autopilot/history';
import { dayAfter, dayIn, daysUpTo } from '../../src/domain/history/days';
import type { CountedHours } from '../../src/domain/history/hours';
import { storesOf, totalOf, trendOf, worstOf } from '../../src/domain/history/uptime';
import type { StoreHours } from '../../src/domain/schedules/store-hours';
import { compareNaturally } from '../../src/domain/shared/text';
import { timelinesOf, type VisiblePlayer } from '../access/visible-players';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import { overlapMs, type Span } from '../rules/spans';
import { countedSpans, spanUpTo, windowOf } from '../rules/store-time';
import { uptimeIn } from '../rules/timeline';

const WORST_IN_A_REPORT = 10;
/** Each may have hundreds of outages. */
const PLAYERS_AT_ONCE = 100;

export interface Period {
  days: number;
  /** Without it, each store's today. */
  until?: string;
  hours: CountedHours;
}

interface Reader {
  userId: string;
  /** It bounds a report's week of planned changes. */
  timeZone: string;
  visible: VisiblePlayer[];
  /** Each player's `placeKeyOf`. */
  places: ReadonlyMap<string, string>;
}

/** The time that counts on each day, and where the reply has its lengths if they are not the zone's. */
interface Counting {
  spans: Span[][];
  openIndex?: number;
}

export async function readUptime(
  context: Context,
  { visible, places }: Reader,
  { days, until, hours: counted }: Period,
): Promise<UptimeTable> {
  const nowMs = context.clock.now();
  const times = await context.storage.hours.of(counted ? [] : [...places.values()]);
  const passedS = (day: Span[] = []) => Math.round(overlapMs(day, [0, nowMs]) / 1000);
  const calendars: UptimeTable['calendars'] = {};
  const openS: number[][] = [];
  const zones = new Map<string, ReturnType<typeof zoneOf>>();
  let fromMs = nowMs;

  function zoneOf(timeZone: string) {
    const dates = daysUpTo(until ?? dayIn(timeZone, nowMs), days);
    const [firstDay = ''] = dates;
    const spans = countedSpans(counted, { timeZone }, firstDay, days);
    calendars[timeZone] = dates.map((day, index) => ({ day, lengthS: passedS(spans[index]) }));
    fromMs = Math.min(fromMs, windowOf(firstDay, timeZone)[0]);
    return {
      firstDay,
      byHours: new Map<StoreHours | undefined, Counting>([[undefined, { spans }]]),
    };
  }
  for (const timeZone of new Set(visible.map((one) => one.timeZone)))
    zones.set(timeZone, zoneOf(timeZone));

  /** Worked out once for all the stores of a zone that have the same hours. */
  function countingOf({ player, timeZone }: VisiblePlayer): Counting {
    const { firstDay, byHours } = zones.get(timeZone) ?? zoneOf(timeZone);
    const hours = times.get(places.get(player) ?? '')?.hours;
    const known = byHours.get(hours);
    if (known) return known;
    const spans = countedSpans(counted, { timeZone, hours }, firstDay, days);
    const counting = { spans, openIndex: openS.push(spans.map(passedS)) - 1 };
    byHours.set(hours, counting);
    return counting;
  }
  const rowsOf = async (some: VisiblePlayer[]) =>
    (await timelinesOf(context, some, fromMs)).map((seen) => {
      const [{ player, timeZone, timeline, cursor }, { spans, openIndex }] = [
        seen,
        countingOf(seen),
      ];
      return {
        player,
        timeZone,
        isRetired: cursor?.isRetired,
        openIndex,
        ...uptimeIn(timeline, spans),
      };
    });
  const players = await inChunks(visible, rowsOf, PLAYERS_AT_ONCE);
  return { calendars, ...(openS.length > 0 && { openS }), players };
}

export async function readReport(
  context: Context,
  reader: Reader,
  week: string,
  hours: CountedHours,
): Promise<WeeklyReport> {
  const { userId, timeZone, visible } = reader;
  const tableUntil = (until: string) => readUptime(context, reader, { days: 7, until, hours });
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
    ...(table.openS && { hasStoreHours: true }),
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
