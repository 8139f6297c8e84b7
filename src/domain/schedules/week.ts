import { DAILY } from '../playback/mix';
import { groupBy } from '../shared/group-by';
import { clockLabel } from '../shared/wall-labels';
import { blockSpanOn, blockTimeOf, isTied, MOST_OFFSET_MINUTES } from './block-times';
import type { Block, Sound } from './plan';
import { closedSpans, type StoreHours } from './store-hours';
import { DAY_MINUTES, minuteOfDay, minutesIn, wallText, type WallSpan } from './wall-time';

export const SNAP_MINUTES = 15;
/** The length that a tied block is drawn with on a day that is too short for it. */
const IDLE_MINUTES = 120;
/** The day, counted from 1970, before the week that stands for any week. */
const SUNDAY = 3;

export const [WEEKDAYS, WEEKEND] = [
  [1, 2, 3, 4, 5],
  [6, 7],
];
export const EVERY_DAY = [...WEEKDAYS, ...WEEKEND];

const ASSUMED_HOURS: StoreHours = {
  week: [{ days: EVERY_DAY, start: '09:00', end: '21:00' }],
  dates: [],
};

type Times = Pick<Block, 'start' | 'end'>;

/** A block on one of its days, as the week's grid moves it about. */
export interface Piece extends Sound {
  name?: string;
  day: number;
  /** Minutes after midnight. */
  from: number;
  minutes: number;
  /** The times of one that is tied to opening or closing. `from` and `minutes` then only place it. */
  tied?: Times;
  /** Why it does not run in the store that it is placed in. */
  idle?: 'no-hours' | 'closed' | 'short';
}

/** As it is stored, and as a time field holds it. People read `clockLabel`. */
export const timeText = (minute: number): string => wallText(minute % DAY_MINUTES).slice(11);

export const spanText = ({ from, minutes }: Piece): string =>
  `${clockLabel(from)} to ${clockLabel(from + minutes)}`;

export const timesOf = ({ tied, from, minutes }: Piece): Times =>
  tied ?? { start: timeText(from), end: timeText(from + minutes) };

/** A store's hours without its dated exceptions. */
export const usualHours = (hours: StoreHours | undefined): StoreHours => ({
  week: hours?.week ?? [],
  dates: [],
});

/** A weekday, as a day counted from 1970. */
export const dayOfAnyWeek = (weekday: number): number => SUNDAY + weekday;

/** Where a tied piece lies in a store's usual week. One that does not run there still has a place. */
export function placedIn({ idle, ...piece }: Piece, hours: StoreHours | undefined): Piece {
  if (!piece.tied) return piece;
  const day = dayOfAnyWeek(piece.day);
  const own = blockSpanOn(piece.tied, hours, day);
  const [from, to] = own ?? blockSpanOn(piece.tied, ASSUMED_HOURS, day) ?? [0, 0];
  const why = own ? from >= to && 'short' : hours?.week.length ? 'closed' : 'no-hours';
  return {
    ...piece,
    from: from - day * DAY_MINUTES,
    minutes: from < to ? to - from : IDLE_MINUTES,
    ...(hours && why && { idle: why }),
  };
}

/** When a store is usually closed on a weekday, in minutes after midnight. */
export function closedOn(hours: StoreHours | undefined, weekday: number): WallSpan[] {
  const day = dayOfAnyWeek(weekday);
  const inDay = (minute: number) => within(minute - day * DAY_MINUTES, 0, DAY_MINUTES);
  return closedSpans(hours, [day - 1, day, day + 1], [])
    .map(([from, to]): WallSpan => [inDay(from), inDay(to)])
    .filter(([from, to]) => from < to);
}

/** Tied ones lie as if the store were open from 09:00 to 21:00. */
export const piecesOf = (blocks: Block[]): Piece[] =>
  blocks.flatMap((block) => {
    const { days, start, end, ...rest } = block;
    return days.map((day) =>
      isTied(block)
        ? placedIn({ ...rest, day, from: 0, minutes: 0, tied: { start, end } }, undefined)
        : { ...rest, day, from: minuteOfDay(start), minutes: minutesIn(block) },
    );
  });

/** Pieces that differ only in their day are one block. */
function blockKey(piece: Piece): string {
  const { name, tied, from, minutes, mix, volume, muted, volumeRange, rooms } = piece;
  return JSON.stringify([name, tied ?? [from, minutes], mix, volume, muted, volumeRange, rooms]);
}

/** This piece's block, on each of its days. */
export const blockWith = (piece: Piece, pieces: Piece[]): Piece[] =>
  pieces.filter((other) => blockKey(other) === blockKey(piece));

export function blocksOf(pieces: Piece[]): Block[] {
  return [...groupBy(pieces, blockKey).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => {
      const { day, from, minutes, tied, idle, ...rest } = first;
      return { ...rest, days: [...new Set(same.map((one) => one.day))].sort(), ...timesOf(first) };
    }),
  );
}

const within = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

type Edge = 'start' | 'end';

/** As much of a shift as this edge of a tied block can take. A fixed start stays in its day. */
function allowed(tied: Times, edge: Edge, by: number): number {
  const { anchor, minutes } = blockTimeOf(tied[edge]);
  if (anchor) return within(minutes + by, -MOST_OFFSET_MINUTES, MOST_OFFSET_MINUTES) - minutes;
  if (edge === 'end') return by;
  return within(minutes + by, 0, Math.max(minutes, DAY_MINUTES - SNAP_MINUTES)) - minutes;
}

function shifted(time: string, by: number): string {
  const { anchor, minutes } = blockTimeOf(time);
  const to = minutes + by;
  return anchor ? `${anchor}${to > 0 ? '+' : ''}${to || ''}` : timeText(to);
}

/** A tied piece gets other offsets, and must then be placed again. */
export function moved(piece: Piece, days: number, minutes: number): Piece {
  const [{ tied }, day] = [piece, within(piece.day + days, 1, 7)];
  if (!tied)
    return { ...piece, day, from: within(piece.from + minutes, 0, DAY_MINUTES - SNAP_MINUTES) };
  const by = allowed(tied, 'end', allowed(tied, 'start', minutes));
  return { ...piece, day, tied: { start: shifted(tied.start, by), end: shifted(tied.end, by) } };
}

export function stretched(piece: Piece, edge: Edge, by: number): Piece {
  const [{ tied }, end] = [piece, piece.from + piece.minutes];
  if (tied) {
    const spare = Math.max(piece.minutes - SNAP_MINUTES, 0);
    const most = allowed(tied, edge, edge === 'end' ? Math.max(by, -spare) : Math.min(by, spare));
    return { ...piece, tied: { ...tied, [edge]: shifted(tied[edge], most) } };
  }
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

/** One that wants a mix takes the first of the account's whose name fits, or else its first. */
export function templatesFor(mixes: string[]): Record<string, Block[]> {
  const like = (pattern: RegExp) =>
    mixes.find((name) => pattern.test(name)) ?? mixes[0] ?? DAILY.name;
  const brunch = like(/brunch|morning/i);
  return {
    'Weekend brunch': [
      { name: 'Brunch', days: WEEKEND, start: '09:00', end: '14:00', mix: brunch },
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
      { name: 'Quieter mornings', days: EVERY_DAY, start: '06:00', end: '11:00', volume: 35 },
    ],
    'Muted overnight': [
      { name: 'Overnight', days: EVERY_DAY, start: '23:00', end: '06:00', muted: true },
    ],
    'Pre-opening brunch': [
      { name: 'Brunch', days: EVERY_DAY, start: 'open-30', end: '11:00', mix: brunch },
    ],
  };
}
