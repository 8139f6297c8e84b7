import type { Tally, UptimeTable } from '../../contract/autopilot/history';
import { toCsv } from '../board/csv';
import type { Player } from '../players/player';
import { coverageOf, daysOf, percentOf, uptimeOf, type StoreUptime } from './uptime';

export const percentCell = (tally: Tally) => {
  const share = uptimeOf(tally);
  return share === null ? null : percentOf(share);
};

/** A row for each store, and a column for each of its days. A day that is not known is left empty. */
export function uptimeCsv(
  table: UptimeTable,
  stores: StoreUptime[],
  players: ReadonlyMap<string, Player>,
): string {
  const dates = [
    ...new Set(
      Object.values(table.calendars)
        .flat()
        .map(({ day }) => day),
    ),
  ].sort();
  return toCsv([
    [
      'Player',
      'Store number',
      'Time zone',
      'Uptime %',
      'Known %',
      'Outages',
      'Minutes down',
      'Longest outage, minutes',
      ...dates.map((day) => `Uptime % on ${day}`),
    ],
    ...stores.map((store) => {
      const [player, days] = [
        players.get(store.player),
        new Map(daysOf(table, store).map((tally) => [tally.day, percentCell(tally)])),
      ];
      const ifKnown = (figure: number) => (store.total.knownS ? Math.round(figure) : null);
      return [
        player?.title ?? store.player,
        player?.storeNumber,
        store.timeZone,
        percentCell(store.total),
        percentOf(coverageOf(store.total)),
        ifKnown(store.outages),
        ifKnown(store.total.downS / 60),
        ifKnown(store.longestS / 60),
        ...dates.map((day) => days.get(day)),
      ];
    }),
  ]);
}
