import type { LoggedChange } from '../../../src/contract/autopilot/changes';
import type { Outage, Play } from '../../../src/contract/autopilot/history';
import type { SeenPlan } from '../../../src/contract/autopilot/plans';
import type { LoggedStep } from '../../../src/contract/autopilot/players';
import { keysOf } from './room';
import { START_MS, type Fault, type Person } from './scenario';
import type { Stage } from './stage';

const planLine = (name: string, by: string, players: string[], isPaused?: boolean) =>
  `${by}'s ${isPaused ? 'paused ' : ''}plan ${name} for ${[...players].sort().join()}`;
const secondsOf = (instant: string) => (Date.parse(instant) - START_MS) / 1000;

/** Holds Autopilot to its promise about plans and history, as Ann can read them. */
export class Records {
  /** A line for each entry that has been seen in the history, and so must stay there. */
  private readonly remembered: string[] = [];

  constructor(private readonly stage: Stage) {}

  async remember(): Promise<void> {
    this.remembered.push(...(await this.history()));
  }

  async judge(faults: Fault[]): Promise<void> {
    const { world, ledger, oracle, rooms, people } = this.stage;
    // Nobody is shown a room that has left, or its history.
    const gone = rooms.flatMap(({ index, key }) => (world.fault('unlisted', index) ? key : []));
    const present = (players: string[]) => players.filter((player) => !gone.includes(player));
    const left = await this.history();
    for (const person of people)
      for (const path of ['schedules', 'events'])
        for (const plan of await this.read<SeenPlan>(path, '', person)) {
          const players = present(plan.covered ?? plan.players);
          if (plan.runBy.isCaller) left.push(planLine(plan.name, person, players, plan.isPaused));
        }
    const saved = ledger.plans.map((plan) =>
      planLine(plan.name, plan.by, present(keysOf(ledger.roomsOf(plan), rooms)), plan.isPaused),
    );
    const kept = this.remembered.filter((line) => !gone.some((key) => line.includes(` of ${key}`)));
    for (const line of [...saved, ...kept])
      if (!left.includes(line)) oracle.breach('keeps', `${line} is gone`);

    for (const { player, from, to } of await this.read<Outage>('outages')) {
      const wasAway = faults.some(
        ({ fault, room, fromS, toS }) =>
          (fault === 'offline' || fault === 'restart') &&
          (room === undefined || rooms[room]?.key === player) &&
          secondsOf(from) <= toS &&
          (to === null || secondsOf(to) >= fromS),
      );
      if (!wasAway) oracle.breach('keeps', `${player} has an outage from ${from} that never was`);
    }
  }

  private async history(): Promise<string[]> {
    const { world, rooms } = this.stage;
    // What a wrong clock has dated in the future is kept, and shows when its time comes.
    const isPast = (instant: string) => Date.parse(instant) <= world.nowMs;
    const plays = await this.read<Play>('plays', `?player=${rooms[0]?.key}`);
    const steps = (await this.read<LoggedStep>('steps')).filter(({ dueAt }) => isPast(dueAt));
    // A change with no author gives way to the author's own word.
    const changes = (await this.read<LoggedChange>('changes')).filter(
      ({ at, by }) => by && isPast(at),
    );
    return [
      ...plays.map(({ code }) => `the play of ${code}`),
      ...steps.map(({ player, kind, value }) => `the step to ${kind} ${value} of ${player}`),
      ...changes.map(({ player, kind, at, by }) => `${by}'s ${kind} of ${player} at ${at}`),
    ];
  }

  /** Every page. */
  private async read<Row>(path: string, query = '', by: Person = 'ann'): Promise<Row[]> {
    type Page = Record<string, Row[]> & { nextPage?: number | null };
    const reply = await this.stage.host.call<Page>(by, `GET /${path}${query}`);
    const later = reply?.nextPage ? await this.read<Row>(path, `?page=${reply.nextPage}`, by) : [];
    return [...(reply?.[path] ?? []), ...later];
  }
}
