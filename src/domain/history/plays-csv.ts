import type { Repeat } from '../../contract/autopilot/history';
import { toCsv } from '../board/csv';
import type { Player } from '../players/player';
import { isoOf } from '../schedules/autopilot';
import { GAP_LABELS, type DayLine } from './plays';
import { ROOM_HEADINGS, roomCells, wallCell } from './room-columns';

/** A stretch without a track is a row too, so that the file claims no more than the page. */
export const playsCsv = (lines: DayLine[], player: Player, timeZone: string): string =>
  toCsv([
    ['Time (UTC)', 'Store time', 'Time zone', ...ROOM_HEADINGS, 'Title', 'Artist', 'Notes'],
    ...lines.map((line) => [
      new Date(line.fromMs),
      wallCell(isoOf(line.fromMs), timeZone),
      timeZone,
      ...roomCells(player),
      ...('play' in line
        ? [line.play.title, line.play.artist, '']
        : ['', '', `${GAP_LABELS[line.gap.cause]} until ${wallCell(line.gap.to, timeZone)}`]),
    ]),
  ]);

export const repeatsCsv = (repeats: Repeat[], player: Player, days: [string, string]): string =>
  toCsv([
    [...ROOM_HEADINGS, 'First day', 'Last day', 'Title', 'Artist', 'Plays'],
    ...repeats.map(({ title, artist, times }) => [
      ...roomCells(player),
      ...days,
      title,
      artist,
      times,
    ]),
  ]);
