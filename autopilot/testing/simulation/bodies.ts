// A scenario's plans and hours, as Autopilot's routes take them.
import type { Edge, Hours, Plan, PlannedSound, Span } from './scenario';
import { wallTime } from './world';

const timeOf = (atS: number) => wallTime(atS).slice(11, 16);

const edgeOf = (edge: Edge) =>
  typeof edge === 'number'
    ? timeOf(edge)
    : `${edge[0]}${edge[1] > 0 ? '+' : ''}${edge[1] / 60 || ''}`;

const soundOf = ({ mute, range, rooms, ...rest }: PlannedSound): object => ({
  ...rest,
  muted: mute,
  volumeRange: range && { min: range[0], max: range[1] },
  rooms:
    rooms && Object.fromEntries(Object.entries(rooms).map(([name, one]) => [name, soundOf(one)])),
});

/** Without whom it covers. */
export function planBody({ name, kind, runs, tied = [], whenClosed, always = {} }: Plan): object {
  const [run] = runs;
  if (kind !== 'schedule' && run) {
    const [start, end] = [run.fromS, run.toS].map((atS) => wallTime(atS).slice(0, 16));
    return { name, start, end, keeps: kind === 'one-time', ...soundOf(run.sound) };
  }
  const blocks = runs.map((block, index) => {
    // As people write a day's last block, where the next day's first follows on.
    const touches = timeOf(block.toS) === '00:00' && runs[index + 1]?.fromS === block.toS;
    return {
      days: [new Date(`${wallTime(block.fromS)}Z`).getUTCDay()],
      start: timeOf(block.fromS),
      end: touches ? '23:59' : timeOf(block.toS),
      ...soundOf(block.sound),
    };
  });
  const onMonday = tied.map(({ from, to, sound }) => ({
    days: [1],
    start: edgeOf(from),
    end: edgeOf(to),
    ...soundOf(sound),
  }));
  return {
    name,
    blocks: [...blocks, ...onMonday],
    whenClosed: whenClosed && soundOf(whenClosed),
    ...soundOf(always),
  };
}

const withTimes = (open: Span[], days: object) =>
  open.length
    ? open.map(([fromS, toS]) => ({ ...days, start: timeOf(fromS), end: timeOf(toS) }))
    : [days];

/** It replaces all that its level had. */
export const hoursBody = ({ week, dates = [], zone }: Hours): object => ({
  timeZone: zone?.name ?? null,
  week: week ? withTimes(week.open, { days: week.days }) : [],
  dates: dates.flatMap(({ open, ...date }) => withTimes(open, date)),
});
