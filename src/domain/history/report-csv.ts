import type { WeeklyReport } from '../../contract/autopilot/history';
import { toCsv } from '../board/csv';
import type { Player } from '../players/player';
import { ROOM_HEADINGS, roomCells } from './room-columns';
import { coverageOf, percentOf } from './uptime';
import { percentCell } from './uptime-csv';

type Players = ReadonlyMap<string, Player>;

export const worstCsv = ({ week, worst }: WeeklyReport, players: Players): string =>
  toCsv([
    [
      'Week of',
      ...ROOM_HEADINGS,
      'Uptime %',
      'Known %',
      'Outages',
      'Minutes down',
      'Longest outage, minutes',
    ],
    ...worst.map(({ player, total, outages, longestS }) => [
      week,
      ...roomCells(players.get(player)),
      percentCell(total),
      percentOf(coverageOf(total)),
      outages,
      Math.round(total.downS / 60),
      Math.round(longestS / 60),
    ]),
  ]);

export const offPlanCsv = ({ week, offPlan }: WeeklyReport, players: Players): string =>
  toCsv([
    ['Week of', ...ROOM_HEADINGS, 'Times off plan'],
    ...offPlan.worst.map(({ player, times }) => [week, ...roomCells(players.get(player)), times]),
  ]);
