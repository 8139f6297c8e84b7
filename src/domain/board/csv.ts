import { mixLabel } from '../playback/mix';
import { typeName } from '../players/hardware';
import { audibleTrack, playerState, STATE_LABELS, type Player } from '../players/player';

type Cell = string | number | Date | null | undefined;

const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
const NUMBER_OR_DATE = /^\d[\d./:e-]*$/i;
const SURVIVES_AS_NUMBER = /^(0|[1-9]\d{0,10})$/;

function guarded(text: string): string {
  if (FORMULA.test(text)) return `'${text}`;
  // A spreadsheet would make 42 of store 0042, and a date of model 05/08. A tab keeps them text.
  return NUMBER_OR_DATE.test(text) && !SURVIVES_AS_NUMBER.test(text) ? `\t${text}` : text;
}

function write(cell: Cell): string {
  if (cell instanceof Date) return `"${(cell.toJSON() ?? '').slice(0, 19).replace('T', ' ')}"`;
  return typeof cell === 'string' ? `"${guarded(cell).replaceAll('"', '""')}"` : String(cell ?? '');
}

export const toCsv = (rows: Cell[][]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(write).join(',')}\r\n`).join('');

const COLUMNS: Record<string, (player: Player) => Cell> = {
  Player: (player) => player.title,
  Location: (player) => player.locationName,
  Zone: (player) => player.zoneName,
  'Store number': (player) => player.storeNumber,
  Type: typeName,
  Model: (player) => player.model,
  State: (player) => STATE_LABELS[playerState(player)],
  'Last check-in (UTC)': (player) => player.lastCheckin && new Date(player.lastCheckin * 1000),
  Version: (player) => player.version,
  Mix: mixLabel,
  Volume: (player) => player.volume,
  Muted: (player) => (player.muted ? 'Yes' : 'No'),
  Track: (player) => audibleTrack(player)?.title,
  Artist: (player) => audibleTrack(player)?.artist,
};

export const playersCsv = (players: Player[]): string =>
  toCsv([
    Object.keys(COLUMNS),
    ...players.map((player) => Object.values(COLUMNS).map((cellOf) => cellOf(player))),
  ]);
