import type { LoggedChange } from '../../../src/contract/autopilot/changes';
import type { Outage, Play } from '../../../src/contract/autopilot/history';
import type { SeenPlan } from '../../../src/contract/autopilot/plans';
import type { LoggedStep } from '../../../src/contract/autopilot/players';
import type { Host } from './host';
import type { Room } from './room';
import { START_MS, type Fault, type Person } from './scenario';

/** The plans and the history that Ann can read, a line for each entry. */
export async function readRecords(host: Host, [first]: Room[], nowMs: number): Promise<string[]> {
  // What a wrong clock has dated in the future is kept, and shows when its time comes.
  const isPast = (instant: string) => Date.parse(instant) <= nowMs;
  const read = async <Row>(path: string, query = '') =>
    (await host.call<Record<string, Row[]>>('ann', `GET /${path}${query}`))?.[path] ?? [];
  const plays = await read<Play>('plays', `?player=${first?.key}`);
  const steps = (await read<LoggedStep>('steps')).filter(({ dueAt }) => isPast(dueAt));
  const changes = (await read<LoggedChange>('changes')).filter(({ at }) => isPast(at));
  return [
    ...plays.map(({ code }) => `the play of ${code}`),
    ...steps.map(({ player, kind, value }) => `the step to ${kind} ${value} of ${player}`),
    // One with no author gives way to the author's own word.
    ...changes.flatMap(({ player, kind, at, by }) =>
      by ? `${by}'s ${kind} of ${player} at ${at}` : [],
    ),
  ];
}

export const planLine = ({ name, players }: Pick<SeenPlan, 'name' | 'players'>): string =>
  `the plan ${name} for ${[...players].sort().join()}`;

export async function readPlans(host: Host, by: Person): Promise<SeenPlan[]> {
  const read = async (path: string) =>
    (await host.call<Record<string, SeenPlan[]>>(by, `GET /${path}`))?.[path] ?? [];
  return [...(await read('schedules')), ...(await read('events'))];
}

/** An outage in the history of a room that was never away. */
export async function falseOutage(
  host: Host,
  rooms: Room[],
  faults: Fault[],
): Promise<string | undefined> {
  const { outages = [] } = (await host.call<{ outages: Outage[] }>('ann', 'GET /outages')) ?? {};
  const secondsOf = (instant: string) => (Date.parse(instant) - START_MS) / 1000;
  const untrue = outages.find(
    ({ player, from, to }) =>
      !faults.some(
        ({ fault, room, fromS, toS }) =>
          (fault === 'offline' || fault === 'restart') &&
          (room === undefined || rooms[room]?.key === player) &&
          secondsOf(from) <= toS &&
          (to === null || secondsOf(to) >= fromS),
      ),
  );
  return untrue && `${untrue.player} has an outage from ${untrue.from} that never was`;
}
