import type { Block } from './plan';
import { remembered } from './remembered';
import { openingsOn, spanOf, type StoreHours } from './store-hours';
import { DAY_MINUTES, minuteOfDay, minutesIn, type WallMinute, type WallSpan } from './wall-time';

export const MOST_OFFSET_MINUTES = 720;

/** Minutes from a store's first opening of the day or its last closing or, with no anchor, from midnight. */
export interface BlockTime {
  anchor?: 'open' | 'close';
  minutes: number;
}

/** From `09:00`, `open` or `close+15`. Its minutes are NaN for any other text. */
export function blockTimeOf(text: string): BlockTime {
  const [, anchor, offset = '0'] = /^(open|close)([+-]\d{1,3})?$/.exec(text) ?? [];
  if (anchor !== 'open' && anchor !== 'close') return { minutes: minuteOfDay(text) };
  return { anchor, minutes: Math.abs(Number(offset)) > MOST_OFFSET_MINUTES ? NaN : Number(offset) };
}

const knownTimeOf = remembered(blockTimeOf);

type Times = Pick<Block, 'start' | 'end'>;

/** It starts or ends at opening or closing. */
export const isTied = ({ start, end }: Times): boolean => /^[oc]/.test(start) || /^[oc]/.test(end);

/**
 * A block's start and end on one of its days. Null for a tied one, on a day that is closed or not
 * known. On a short day it may end before it starts, and then does not run.
 */
export function blockSpanOn(block: Times, hours: StoreHours | undefined, day: number) {
  if (isTied(block))
    return tiedSpanOn(knownTimeOf(block.start), knownTimeOf(block.end), hours, day);
  const from = day * DAY_MINUTES + minuteOfDay(block.start);
  return [from, from + minutesIn(block)] as WallSpan;
}

function tiedSpanOn(
  start: BlockTime,
  end: BlockTime,
  hours: StoreHours | undefined,
  day: number,
): WallSpan | null {
  const openings = openingsOn(hours, day);
  const [open, close] = [openings?.[0]?.[0], openings?.at(-1)?.[1]];
  if (open === undefined || close === undefined) return null;
  const timeOf = ({ anchor, minutes }: BlockTime): WallMinute =>
    (anchor === 'open' ? open : anchor ? close : day * DAY_MINUTES) + minutes;
  const [from, to] = [timeOf(start), timeOf(end)];

  // In a bar that closes at 02:00, "00:30 to closing" is after midnight, also on a night that ends sooner.
  const isOpenThatLate = () =>
    from + DAY_MINUTES < close ||
    hours?.week.flatMap(spanOf).some(([, closing]) => start.minutes + DAY_MINUTES < closing);
  if (!start.anchor && end.anchor === 'close' && from < open && isOpenThatLate())
    return [from + DAY_MINUTES, to];
  if (from < to) return [from, to];

  // The end is on the next day only where that is what a person would mean. A whole day's run is not.
  if (end.anchor === 'open' && from >= (open + close) / 2) {
    // The night before a closed day is as long as if that day opened like this one.
    const next = openingsOn(hours, day + 1)?.[0]?.[0] ?? open + DAY_MINUTES;
    return [from, next + end.minutes];
  }
  const isNextDay =
    !end.anchor && (start.anchor === 'close' ? to <= open : to + DAY_MINUTES - close < open - to);
  return [from, isNextDay ? to + DAY_MINUTES : to];
}
