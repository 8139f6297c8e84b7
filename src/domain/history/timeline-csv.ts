import type { TimelineEntry } from '../../contract/autopilot/timeline';
import { toCsv } from '../board/csv';
import type { Player } from '../players/player';
import { ROOM_HEADINGS, roomCells, wallCell } from './room-columns';
import { notesOn, outcomeOf, OUTCOMES, whatText, whoText } from './timeline';

function outcomeText(entry: TimelineEntry): string {
  const outcome = outcomeOf(entry);
  return outcome ? OUTCOMES[outcome] : '';
}

export const timelineCsv = (entries: TimelineEntry[], players: ReadonlyMap<string, Player>) =>
  toCsv([
    ['Time (UTC)', 'Store time', 'Time zone', ...ROOM_HEADINGS, 'What', 'Who', 'Outcome', 'Notes'],
    ...entries.map((entry) => [
      new Date(entry.at),
      wallCell(entry.at, entry.timeZone),
      entry.timeZone,
      ...roomCells(players.get(entry.player)),
      whatText(entry),
      whoText(entry),
      outcomeText(entry),
      notesOn(entry, (iso) => wallCell(iso, entry.timeZone)).join('; '),
    ]),
  ]);
