import type { HoursTable } from '../../../contract/autopilot/hours';
import { toCsv } from '../../board/csv';
import { isInstalled, type Player } from '../../players/player';
import { storeNameOf } from '../../players/room-name';
import { groupBy } from '../../shared/group-by';
import { compareNaturally } from '../../shared/text';
import { placeKeyOf } from '../planner';
import { DAY_NAMES } from '../wording';
import { specialDaysCell, weekdayCell } from './cell-texts';
import { currentHoursIn, type CurrentHours } from './current-hours';

const ENDING_EARLY = /(\d\d):(\d\d) to (0[4-9]|1[0-2]):(\d\d)/g;

const withHalf = (hour: string, minute: string) =>
  `${Number(hour) % 12 || 12}:${minute} ${Number(hour) < 12 ? 'AM' : 'PM'}`;

/** `10:00 to 11:00` could be until the evening, and the import would have to ask. */
const beyondDoubt = (text: string) =>
  text.replace(
    ENDING_EARLY,
    (_, a: string, b: string, c: string, d: string) => `${withHalf(a, b)} to ${withHalf(c, d)}`,
  );

const cellsOf = ({ timeZone, week, dates }: CurrentHours) => [
  timeZone ?? '',
  ...DAY_NAMES.map((_, index) => beyondDoubt(weekdayCell(week, index + 1))),
  beyondDoubt(specialDaysCell(dates)),
];

/** A row for each store, with what holds there, whether it is its own or inherited. */
export function hoursCsv(players: Player[], table: HoursTable): string {
  const hoursOf = currentHoursIn(table);
  const installed = players.filter(({ typeId }) => isInstalled(typeId));
  const rows = [...groupBy(installed, placeKeyOf).values()].flatMap((rooms) =>
    rooms
      .slice(0, 1)
      .map((room) => [room.storeNumber, storeNameOf(room), ...cellsOf(hoursOf(rooms))]),
  );
  return toCsv([
    ['Store number', 'Store name', 'Time zone', ...DAY_NAMES, 'Special days'],
    ...rows.sort(
      ([a = '', ofA = ''], [b = '', ofB = '']) =>
        compareNaturally(a, b) || compareNaturally(ofA, ofB),
    ),
  ]);
}
