import { rangeLabel, type VolumeRange } from '../playback/volume-range';
import { compareNaturally, namesText } from '../shared/text';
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

/** The same beside a block's name, where a mix's name alone would read as a second name. */
export const blockSummary = (block: Sound): string =>
  `${block.mix ? 'Plays ' : ''}${soundSummary(block)}`;

const MOST_ZONES_NAMED = 4;

/** Whose clock a plan's times go by, given the time zone of each of its rooms. */
export function timeZonesText(zones: string[]): string {
  const places = [...new Set(zones)]
    .map((zone) => zone.replace(/.*\//, '').replaceAll('_', ' '))
    .sort(compareNaturally);
  const named = places.length ? `: ${namesText(places, MOST_ZONES_NAMED)}` : '';
  return `Times are in ${zones.length === 1 ? 'the' : 'each'} store’s own time zone${named}.`;
}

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

/** A store's hours on a day, counted from 1970. Null if it has none. */
export function dayHoursText(hours: StoreHours | undefined, day: number): string | null {
  const spans = openingsOn(hours, day)?.map(([from, to]) =>
    to - from === DAY_MINUTES ? '24 hours' : `${clockLabel(from)} to ${clockLabel(to)}`,
  );
  return !spans ? null : spans.length ? `Open ${spans.join(' and ')}` : 'Closed';
}

export function eventTimesText(event: DatedEvent): string {
  if (isAllDay(event))
    return `${[...new Set(datesOf(event))].map(dateLabel).join(' to ')}, all day`;
  const [lastDay, time = ''] = event.end.split('T');
  const end = event.start.startsWith(`${lastDay}T`) ? clockLabel(time) : wallLabel(event.end);
  return `${wallLabel(event.start)} to ${end}, store time`;
}
