import { rangeLabel, type VolumeRange } from '../playback/volume-range';
import { clockLabel, dateLabel } from '../shared/wall-labels';
import { datesOf, isAllDay } from './all-day';
import { blockTimeOf } from './block-times';
import type { Block, DatedEvent, Sound } from './plan';
import { openingsOn, type StoreHours } from './store-hours';
import { DAY_MINUTES } from './wall-time';
import { soundText, wallLabel } from './wording';

export const limitText = (range: VolumeRange): string =>
  !range.min
    ? `At most ${range.max}%`
    : range.max === 100
      ? `At least ${range.min}%`
      : `Within ${rangeLabel(range)}`;

/** With its range and its rooms, as "Jazz, At most 70%; Patio: Volume 40%". */
export const soundSummary = (sound: Sound): string =>
  [
    [soundText(sound), sound.volumeRange && limitText(sound.volumeRange)]
      .filter(Boolean)
      .join(', '),
    ...Object.entries(sound.rooms ?? {}).map(([name, one]) => `${name}: ${soundSummary(one)}`),
  ]
    .filter(Boolean)
    .join('; ');

function edgeText(time: string): string {
  const { anchor, minutes } = blockTimeOf(time);
  if (!anchor) return clockLabel(time);
  const moment = anchor === 'open' ? 'opening' : 'closing';
  return minutes
    ? `${Math.abs(minutes)} min ${minutes < 0 ? 'before' : 'after'} ${moment}`
    : moment;
}

/** As "30 min before opening to 11:00 AM". */
export const blockTimesText = ({ start, end }: Pick<Block, 'start' | 'end'>): string =>
  `${edgeText(start).replace(/^./, (first) => first.toUpperCase())} to ${edgeText(end)}`;

/** A store's hours on a day, counted from 1970. */
export function dayHoursText(hours: StoreHours | undefined, day: number): string {
  const spans = openingsOn(hours, day)?.map(([from, to]) =>
    to - from === DAY_MINUTES ? '24 hours' : `${clockLabel(from)} to ${clockLabel(to)}`,
  );
  return !spans ? 'No hours are set' : spans.length ? `Open ${spans.join(' and ')}` : 'Closed';
}

export function eventTimesText(event: DatedEvent): string {
  if (isAllDay(event))
    return `${[...new Set(datesOf(event))].map(dateLabel).join(' to ')}, all day`;
  const [lastDay, time = ''] = event.end.split('T');
  const end = event.start.startsWith(`${lastDay}T`) ? clockLabel(time) : wallLabel(event.end);
  return `${wallLabel(event.start)} to ${end}, store time`;
}
