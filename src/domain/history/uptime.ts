import type { DayTally, Tally, UptimeRow, UptimeTable } from '../../contract/autopilot/history';
import { groupBy } from '../shared/group-by';
import { counted } from '../shared/text';
import { lengthText } from './days';

export const STRIP_DAYS = 30;
const LONG_DOWN_S = 3600;
/** A day that is known for less than this share says so. */
export const MOSTLY_KNOWN = 0.9;

export function daysOf({ calendars, openS }: UptimeTable, row: UptimeRow): DayTally[] {
  const open = row.openIndex === undefined ? undefined : openS?.[row.openIndex];
  return (calendars[row.timeZone] ?? []).map(({ day, lengthS }, index) => ({
    day,
    lengthS: open?.[index] ?? lengthS,
    knownS: row.knownS[index] ?? 0,
    downS: row.downS[index] ?? 0,
  }));
}

export function totalOf(tallies: Tally[]): Tally {
  const total = { lengthS: 0, knownS: 0, downS: 0 };
  for (const { lengthS, knownS, downS } of tallies) {
    total.lengthS += lengthS;
    total.knownS += knownS;
    total.downS += downS;
  }
  return total;
}

/** It has had no time in service, and so lowers no coverage. */
const isOutOfService = ({ isRetired, knownS }: UptimeRow): boolean =>
  !!isRetired && !knownS.some(Boolean);

/** All the stores, date by date, each by its own day. */
export const trendOf = (table: UptimeTable): DayTally[] =>
  [
    ...groupBy(
      table.players.flatMap((row) => (isOutOfService(row) ? [] : daysOf(table, row))),
      ({ day }) => day,
    ),
  ]
    .map(([day, tallies]) => ({ day, ...totalOf(tallies) }))
    .sort((a, b) => a.day.localeCompare(b.day));

/** Null where nothing is known. */
export const uptimeOf = ({ knownS, downS }: Tally): number | null =>
  knownS ? 1 - downS / knownS : null;

export const coverageOf = ({ knownS, lengthS }: Tally): number =>
  lengthS ? Math.min(knownS / lengthS, 1) : 0;

/** Rounded down, so that 100% means no outage at all. */
export const percentOf = (share: number): number => Math.floor(share * 10_000 + 1e-9) / 100;

export function uptimeText(tally: Tally): string {
  const share = uptimeOf(tally);
  return share === null ? 'Unknown' : `${percentOf(share)}%`;
}

export const coveragePercent = (tally: Tally): number => Math.round(coverageOf(tally) * 1000) / 10;

export const coverageText = (tally: Tally): string =>
  `with records for ${coveragePercent(tally)}% of the time`;

export const tallyText = (tally: Tally): string =>
  !tally.knownS
    ? tally.lengthS
      ? 'Uptime unknown'
      : 'Closed'
    : `Up ${uptimeText(tally)}, ${tally.downS ? `offline for ${lengthText(tally.downS * 1000)}, ` : ''}${coverageText(tally)}`;

export type DayLook = 'up' | 'partly-known' | 'short-outage' | 'long-outage' | 'unknown' | 'closed';

export function lookOf(tally: Tally): DayLook {
  if (tally.downS) return tally.downS < LONG_DOWN_S ? 'short-outage' : 'long-outage';
  if (!tally.knownS) return tally.lengthS ? 'unknown' : 'closed';
  return coverageOf(tally) < MOSTLY_KNOWN ? 'partly-known' : 'up';
}

export type StoreUptime = UptimeRow & { total: Tally };

export const RANKINGS = {
  downtime: { label: 'Most time offline', scoreOf: ({ total }: StoreUptime) => total.downS },
  often: { label: 'Most outages', scoreOf: ({ outages }: StoreUptime) => outages },
  longest: { label: 'Longest outage', scoreOf: ({ longestS }: StoreUptime) => longestS },
};

export type Ranking = keyof typeof RANKINGS;

export const storesOf = (table: UptimeTable): StoreUptime[] =>
  table.players.map((row) => ({ ...row, total: totalOf(daysOf(table, row)) }));

/** The worst first, and those of which nothing is known last. */
export function ranked(stores: StoreUptime[], ranking: Ranking): StoreUptime[] {
  const { scoreOf } = RANKINGS[ranking];
  return [...stores].sort(
    (a, b) =>
      scoreOf(b) - scoreOf(a) ||
      b.total.downS - a.total.downS ||
      Math.sign(b.total.knownS) - Math.sign(a.total.knownS),
  );
}

export const worstOf = (stores: StoreUptime[], ranking: Ranking, most: number): StoreUptime[] =>
  ranked(
    stores.filter(({ outages }) => outages > 0),
    ranking,
  ).slice(0, most);

export const outagesText = ({
  outages,
  longestS,
}: Pick<UptimeRow, 'outages' | 'longestS'>): string =>
  outages
    ? `${counted(outages, 'outage')}${outages > 1 ? ', the longest' : ' of'} ${lengthText(longestS * 1000)}`
    : 'No outage';
