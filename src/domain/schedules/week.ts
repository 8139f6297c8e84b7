import { DAILY } from '../playback/mix';
import { groupBy } from '../shared/group-by';
import type { Block, Sound } from './plan';
import { DAY_MINUTES, minuteOfDay, minutesIn, wallText } from './wall-time';

export const SNAP_MINUTES = 15;

/** A block on one of its days, as the week's grid moves it about. */
export interface Piece extends Sound {
  name?: string;
  day: number;
  /** Minutes after midnight. */
  from: number;
  minutes: number;
}

export const timeText = (minute: number): string => wallText(minute % DAY_MINUTES).slice(11);

export const spanText = ({ from, minutes }: Piece): string =>
  `${timeText(from)} to ${timeText(from + minutes)}`;

export const piecesOf = (blocks: Block[]): Piece[] =>
  blocks.flatMap((block) => {
    const { days, start, end, ...rest } = block;
    return days.map((day) => ({
      ...rest,
      day,
      from: minuteOfDay(start),
      minutes: minutesIn(block),
    }));
  });

/** Pieces that differ only in their day are one block. */
const blockKey = ({ name, from, minutes, mix, volume, muted }: Piece) =>
  JSON.stringify([name, from, minutes, mix, volume, muted]);

/** This piece's block, on each of its days. */
export const blockWith = (piece: Piece, pieces: Piece[]): Piece[] =>
  pieces.filter((other) => blockKey(other) === blockKey(piece));

export function blocksOf(pieces: Piece[]): Block[] {
  return [...groupBy(pieces, blockKey).values()].flatMap((same) =>
    same.slice(0, 1).map(({ day, from, minutes, ...rest }) => ({
      ...rest,
      days: [...new Set(same.map((piece) => piece.day))].sort(),
      start: timeText(from),
      end: timeText(from + minutes),
    })),
  );
}

const within = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export const moved = (piece: Piece, days: number, minutes: number): Piece => ({
  ...piece,
  day: within(piece.day + days, 1, 7),
  from: within(piece.from + minutes, 0, DAY_MINUTES - SNAP_MINUTES),
});

export function stretched(piece: Piece, edge: 'start' | 'end', by: number): Piece {
  const end = piece.from + piece.minutes;
  if (edge === 'end')
    return { ...piece, minutes: within(piece.minutes + by, SNAP_MINUTES, DAY_MINUTES) };
  const from = within(
    piece.from + by,
    Math.max(0, end - DAY_MINUTES),
    Math.min(end, DAY_MINUTES) - SNAP_MINUTES,
  );
  return { ...piece, from, minutes: end - from };
}

/** The other days lose what they had. */
export const withDayCopied = (pieces: Piece[], from: number, to: number[]): Piece[] => [
  ...pieces.filter(({ day }) => !to.includes(day)),
  ...to.flatMap((day) =>
    pieces.filter((piece) => piece.day === from).map((piece) => ({ ...piece, day })),
  ),
];

/** How many earlier pieces of its day each one overlaps, so that it can be drawn beside them. */
export const indentOf = (piece: Piece, pieces: Piece[]): number =>
  pieces
    .slice(0, pieces.indexOf(piece))
    .filter(
      ({ day, from, minutes }) =>
        day === piece.day && from < piece.from + piece.minutes && piece.from < from + minutes,
    ).length;

export const [WEEKDAYS, WEEKEND] = [
  [1, 2, 3, 4, 5],
  [6, 7],
];
export const EVERY_DAY = [...WEEKDAYS, ...WEEKEND];

/** One that wants a mix takes the first of the account's whose name fits, or else its first. */
export function templatesFor(mixes: string[]): Record<string, Block[]> {
  const like = (pattern: RegExp) =>
    mixes.find((name) => pattern.test(name)) ?? mixes[0] ?? DAILY.name;
  return {
    'Weekend brunch': [
      { name: 'Brunch', days: WEEKEND, start: '09:00', end: '14:00', mix: like(/brunch|morning/i) },
    ],
    'Happy hour': [
      {
        name: 'Happy hour',
        days: WEEKDAYS,
        start: '16:00',
        end: '19:00',
        mix: like(/happy|party/i),
      },
    ],
    'Quieter mornings': [
      { name: 'Quiet morning', days: EVERY_DAY, start: '06:00', end: '11:00', volume: 35 },
    ],
    'Silent at night': [
      { name: 'Closed', days: EVERY_DAY, start: '23:00', end: '06:00', muted: true },
    ],
  };
}
