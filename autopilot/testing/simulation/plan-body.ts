import type { Plan, Run } from './scenario';
import { wallTime } from './world';

const soundOf = ({ sound: { mute, ...rest } }: Run) => ({ ...rest, muted: mute });
const timeOf = (atS: number) => wallTime(atS).slice(11, 16);

/** A plan as Autopilot's routes take it. */
export function planBody({ name, kind, runs }: Plan, players: string[]): object {
  const [run] = runs;
  if (kind !== 'schedule' && run) {
    const [start, end] = [run.fromS, run.toS].map((atS) => wallTime(atS).slice(0, 16));
    return { name, players, start, end, keeps: kind === 'one-time', ...soundOf(run) };
  }
  const blocks = runs.map((block, index) => {
    // As people write a day's last block, where the next day's first follows on.
    const touches = timeOf(block.toS) === '00:00' && runs[index + 1]?.fromS === block.toS;
    return {
      days: [new Date(`${wallTime(block.fromS)}Z`).getUTCDay()],
      start: timeOf(block.fromS),
      end: touches ? '23:59' : timeOf(block.toS),
      ...soundOf(block),
    };
  });
  return { name, players, blocks };
}
