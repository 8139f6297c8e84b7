import type { VolumeRange } from '../playback/volume-range';
import { nameKey } from '../shared/text';
import { DAY_MS } from '../shared/time-units';
import { blockSpanOn, isTied } from './block-times';
import {
  setsValue,
  type Block,
  type Plan,
  type RoomSound,
  type Schedule,
  type Sound,
} from './plan';
import { closedSpans, type StoreHours } from './store-hours';
import { instantOf } from './time-zone';
import { DAY_MINUTES, wallMinuteOf, weekdayOf, type WallMinute, type WallSpan } from './wall-time';

/** Enough for the longest run, and for a wall clock's distance from UTC. */
const [DAYS_BEFORE, DAYS_AFTER] = [4, 3];
/** What holds at all hours starts afresh at 04:00, which ends a change by hand. */
const DAY_STARTS_AT = 4 * 60;

/** What plans go by in one room. */
export interface RoomFacts {
  timeZone: string;
  hours?: StoreHours;
  /** Its name, such as Patio. */
  room?: string;
}

/** One run of a part of a plan, in one room. It has either values or a range. */
export interface Occurrence {
  planId: string;
  name: string;
  sound: Omit<RoomSound, 'volumeRange'> & { keeps?: boolean };
  range?: VolumeRange;
  /** Its start on the wall, which tells it from the block's other runs. */
  start: WallMinute;
  fromMs: number;
  toMs: number;
}

interface Part {
  name: string;
  sound: RoomSound & { keeps?: boolean };
  span: WallSpan;
}

const namedIn = ({ rooms = {} }: Sound, room = ''): RoomSound =>
  Object.entries(rooms).find(([name]) => nameKey(name) === nameKey(room))?.[1] ?? {};

/** What a sound is for one room. It yields what `standing` sets there, unless it names the room too. */
function soundFor(sound: Sound, room: string | undefined, standing: RoomSound = {}): RoomSound {
  const named = namedIn(sound, room);
  const pick = <Key extends 'mix' | 'volume' | 'muted'>(key: Key) =>
    named[key] ?? (standing[key] === undefined ? sound[key] : undefined);
  return {
    mix: pick('mix'),
    volume: pick('volume'),
    muted: pick('muted'),
    volumeRange: named.volumeRange ?? sound.volumeRange,
  };
}

/** People write 23:59 for the day's end, so such a block touches one that starts at midnight. */
function endOf(block: Block, end: WallMinute, blocks: Block[]): WallMinute {
  const startsNext = (next: Block) =>
    next.start === '00:00' && next.days.includes(weekdayOf((end + 1) / DAY_MINUTES));
  return block.end === '23:59' && blocks.some(startsNext) ? end + 1 : end;
}

/** Its blocks, latest first, then what holds when closed, then what holds for the room at all hours. */
function partsOf(plan: Schedule, { hours, room }: RoomFacts, days: number[]): Part[] {
  const standing = { ...namedIn(plan, room), volumeRange: undefined };
  const [parts, heard]: [Part[], WallSpan[]] = [[], []];
  for (const block of plan.blocks) {
    const [name, sound] = [block.name || plan.name, soundFor(block, room, standing)];
    // Music from before opening, or until after closing, is meant to be heard.
    const isHeard = isTied(block) && setsValue(soundFor(block, room));
    for (const day of days) {
      const span = block.days.includes(weekdayOf(day)) && blockSpanOn(block, hours, day);
      if (!span || span[0] >= span[1]) continue;
      span[1] = endOf(block, span[1], plan.blocks);
      parts.push({ name, sound, span });
      if (isHeard) heard.push(span);
    }
  }
  parts.sort((a, b) => b.span[0] - a.span[0]);
  if (plan.whenClosed) {
    const sound = soundFor(plan.whenClosed, room);
    for (const span of closedSpans(hours, days, heard)) parts.push({ name: 'Closed', sound, span });
  }
  for (const day of setsValue(standing) ? days : []) {
    const from = day * DAY_MINUTES + DAY_STARTS_AT;
    parts.push({ name: plan.name, sound: standing, span: [from, from + DAY_MINUTES] });
  }
  return parts;
}

/** Those that are running at some time in the window. Of two that set the same thing, the first wins. */
export function occurrencesOf(
  plan: Plan,
  facts: RoomFacts,
  fromMs: number,
  toMs: number,
): Occurrence[] {
  const firstDay = Math.floor(fromMs / DAY_MS) - DAYS_BEFORE;
  const days = Array.from(
    { length: Math.ceil(toMs / DAY_MS) + DAYS_AFTER - firstDay },
    (_, index) => firstDay + index,
  );
  const parts: Part[] =
    plan.kind === 'schedule'
      ? partsOf(plan, facts, days)
      : [
          {
            name: plan.name,
            sound: { ...soundFor(plan, facts.room), keeps: plan.keeps },
            span: [wallMinuteOf(plan.start), wallMinuteOf(plan.end)],
          },
        ];

  const [planId, runs] = [plan.id, [] as Occurrence[]];
  const range = plan.kind === 'schedule' && soundFor(plan, facts.room).volumeRange;
  if (range)
    runs.push({ planId, name: plan.name, sound: {}, range, start: 0, fromMs: 0, toMs: Infinity });
  const exact = plan.kind === 'event' ? plan.byPass : undefined;
  for (const { name, sound, span } of parts) {
    const [startMs, endMs] = [
      exact?.fromMs ?? instantOf(span[0], facts.timeZone),
      exact?.toMs ?? instantOf(span[1], facts.timeZone),
    ];
    if (startMs >= endMs || endMs <= fromMs || startMs >= toMs) continue;
    const run = { planId, name, sound, start: span[0], fromMs: startMs, toMs: endMs };
    if (setsValue(sound)) runs.push(run);
    if (sound.volumeRange) runs.push({ ...run, sound: {}, range: sound.volumeRange });
  }
  return runs;
}
