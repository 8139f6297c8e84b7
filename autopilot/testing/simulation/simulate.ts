import type { SeenPlan } from '../../../src/contract/autopilot/plans';
import { Dice } from '../../../mock-api/media/dice';
import { openStorage, type Storage } from '../../storage/storage';
import { Api } from './api';
import { PAUSE_S } from './expectation';
import { Host } from './host';
import { Oracle, type Breach } from './oracle';
import { planBody } from './plan-body';
import { falseOutage, planLine, readPlans, readRecords } from './records';
import { Room } from './room';
import {
  KINDS,
  POLL_S,
  ZONE,
  type Act,
  type Fault,
  type Person,
  type Plan,
  type Scenario,
} from './scenario';
import { timeText, World } from './world';

/** The oracle looks at least this often, and so at every boundary. */
const LOOK_EVERY_S = 30;
const LEAST_STEP_S = 0.01;
/** Time enough for the last way back to be overdue. */
const TAIL_S = 3 * POLL_S;

export interface Outcome {
  breaches: Breach[];
  trace: string[];
}

const detailsOf = (details: object) =>
  JSON.stringify(details).replace(/["{}]/g, '').replaceAll(',', ' ');

/** Plays a scenario's people and faults against Autopilot. */
class Simulation {
  private readonly world = new World();
  private readonly rooms: Room[];
  private readonly oracle: Oracle;
  private readonly api: Api;
  private readonly host: Host;
  private readonly saved = new Map<string, SeenPlan>();
  /** What has been seen in the history, and so must stay there. */
  private records: string[] = [];
  private wasEverUnlisted = false;

  constructor(
    private readonly scenario: Scenario,
    storage: Storage,
  ) {
    const { world } = this;
    this.rooms = scenario.rooms.map((room, index) => new Room(world, index, room));
    this.oracle = new Oracle(world, this.rooms);
    this.api = new Api(world, this.rooms, this.oracle);
    this.host = new Host(world, this.api, storage, scenario.people.length > 1);
  }

  async run(): Promise<Outcome> {
    const { world, host, oracle, scenario } = this;
    const { acts, faults, people } = scenario;
    const script = [
      ...acts.map((act) => ({ atS: act.atS, play: () => this.play(act) })),
      ...faults.flatMap((fault) => [
        { atS: fault.fromS, play: () => this.begin(fault) },
        { atS: fault.toS, play: () => this.end(fault) },
      ]),
    ].sort((a, b) => a.atS - b.atS);
    const runs = acts.flatMap((act) => (act.act === 'save' ? act.plan.runs : []));
    const endS =
      Math.max(0, ...runs.map(({ toS }) => toS), ...script.map(({ atS }) => atS)) + TAIL_S;

    for (const { title, index } of this.rooms)
      world.note(`${title}: ${detailsOf(scenario.rooms[index] ?? {})}`);
    await host.start();
    for (const person of people) await this.turnOn(person);
    while (world.nowS < endS) {
      oracle.followPlans();
      world.fireDue();
      while ((script[0]?.atS ?? Infinity) <= world.nowS) {
        await host.work();
        await script.shift()?.play();
        oracle.followPlans();
      }
      await host.work();
      await oracle.judge(host);
      const lookS = (Math.floor(world.nowS / LOOK_EVERY_S) + 1) * LOOK_EVERY_S;
      const dueS = Math.max(host.dueS, world.nowS + LEAST_STEP_S);
      world.nowS = Math.min(lookS, dueS, world.nextTimerS, script[0]?.atS ?? Infinity);
    }
    await this.checkRecords();
    for (const error of host.errors) oracle.breach('runs', error);
    await host.close();
    return { breaches: oracle.breaches, trace: world.trace };
  }

  private async checkRecords(): Promise<void> {
    const { host, oracle, rooms } = this;
    const left = new Set([
      ...(await readPlans(host, 'ann')).map(planLine),
      ...(await readRecords(host, rooms, this.world.nowMs)),
    ]);
    const plans = oracle.plans.map((plan) => planLine({ ...plan, players: this.keysOf(plan) }));
    const lost = [...plans, ...this.records].find((line) => !left.has(line));
    const problem = lost ? `${lost} is gone` : await falseOutage(host, rooms, this.scenario.faults);
    if (problem) oracle.breach('keeps', problem);
  }

  private keysOf({ rooms }: Plan): string[] {
    return rooms.flatMap((index) => this.rooms[index]?.key ?? []);
  }

  private async turnOn(person: Person): Promise<void> {
    const body = { password: this.api.passwords[person], timeZone: ZONE.name };
    if (await this.host.call(person, 'PUT /link', body)) this.oracle.linked.add(person);
  }

  private async play(act: Act): Promise<void> {
    const { world, host, oracle } = this;
    const room = 'room' in act ? this.rooms[act.room] : undefined;
    if (act.act === 'hand' && room) return this.changeByHand(room, act);
    if (act.act === 'resume' && room) {
      world.note(`Ann puts ${room.title} back to schedule`);
      if (await host.call('ann', 'POST /resume', { players: [room.key] }))
        oracle.settingsOf(room).forEach((setting) => setting.resumed());
    }
    // A restored database cannot know of an edit that was made after its backup.
    if (world.fault('restored')) return;
    if (act.act === 'save') await this.save(act.plan);
    if (act.act === 'delete') await this.delete(act.name);
  }

  private async save(given: Plan): Promise<void> {
    const { world, host, oracle } = this;
    const [old, others] = [
      this.saved.get(given.name),
      oracle.plans.filter(({ name }) => name !== given.name),
    ];
    // A room that the list lacks cannot be taken out of a plan.
    const staying = this.wasEverUnlisted
      ? oracle.plans.find(({ name }) => name === given.name)
      : undefined;
    const plan = { ...given, rooms: staying?.rooms ?? given.rooms };
    const runs = plan.runs.map(
      ({ fromS, toS, sound }) => `${timeText(fromS)}-${timeText(toS)} ${detailsOf(sound)}`,
    );
    const titles = plan.rooms.map((index) => this.rooms[index]?.title);
    world.note(
      `${plan.by} saves ${plan.kind} ${plan.name} for ${titles.join()}: ${runs.join('; ')}`,
    );
    const path = plan.kind === 'schedule' ? '/schedules' : '/events';
    const body = { ...planBody(plan, this.keysOf(plan)), revision: old?.revision };
    const saved = await host.call<SeenPlan>(
      plan.by,
      old ? `PUT ${path}/${old.id}` : `POST ${path}`,
      body,
    );
    if (!saved) return;
    this.saved.set(plan.name, saved);
    oracle.plans = [...others, plan];
  }

  private async delete(name: string): Promise<void> {
    const { world, host, oracle } = this;
    const [old, plan] = [this.saved.get(name), oracle.plans.find((one) => one.name === name)];
    if (!old || !plan) return;
    world.note(`${plan.by} deletes ${name}`);
    if (!(await host.call(plan.by, `DELETE /${old.kind}s/${old.id}`))) return;
    this.saved.delete(name);
    oracle.plans = oracle.plans.filter((one) => one !== plan);
  }

  private async changeByHand(
    room: Room,
    { kind, value, isLogged }: Act & { act: 'hand' },
  ): Promise<void> {
    const { world, host, oracle } = this;
    const was = { ...room.sound };
    const changes = [{ player: room.key, kind, value }];
    const isKnown = isLogged && !!(await host.call('ann', 'POST /changes', { changes }));
    if (isKnown) oracle.excuse(room, world.nowS + PAUSE_S - POLL_S);
    // The portal's commands get lost as Autopilot's do. One made on the player itself cannot be.
    if (isLogged && !(room.isOnline && room.takesCommands) && value !== was[kind]) {
      oracle.settingsOf(room, kind).forEach((setting) => setting.lostByPortal(value));
      return world.note(`${room.title} loses the portal's ${kind} ${value}`);
    }
    room.set({ kind, value }, isKnown ? 'by hand, logged' : 'by hand');
    oracle.settingsOf(room, kind).forEach((setting) => setting.changedByHand(was[kind], isKnown));
    // Whoever unmutes a room that stays at zero turns it up too.
    if (!room.sound.mute && !room.sound.volume)
      await this.changeByHand(room, {
        atS: world.nowS,
        act: 'hand',
        room: room.index,
        kind: 'volume',
        value: 50,
        isLogged,
      });
  }

  private async begin(fault: Fault): Promise<void> {
    const { world, host, oracle, api } = this;
    const { fromS, toS, fault: name, room, ...details } = fault;
    const isAboutLink = ['restored', 'password-changed', 'turned-off', 'stopped-now'];
    // One of these at a time, since each ends with Ann turning Autopilot on.
    if (
      isAboutLink.includes(name) &&
      [...world.faults].some((one) => isAboutLink.includes(one.fault))
    )
      return;
    if (['wrong-clock', 'restored', 'unlisted'].includes(name) && !world.fault('restored'))
      this.records.push(...(await readRecords(host, this.rooms, world.nowMs)));
    world.note(
      `FAULT ${name} ${this.rooms[room ?? -1]?.title ?? ''} ${detailsOf(details)} until ${timeText(toS)}`.replace(
        / +/g,
        ' ',
      ),
    );
    world.faults.add(fault);
    this.wasEverUnlisted ||= name === 'unlisted';

    if (fault.fault === 'killed' && fault.when === 'at-once') host.kill();
    else if (fault.fault === 'killed' && fault.when !== 'at-once') host.trap = fault.when;
    if (name === 'wrong-clock') host.look();
    if (name === 'restored') await host.makeBackup();
    if (name === 'password-changed') api.passwords.ann = `since ${fromS}`;
    if (['password-changed', 'signed-out', 'sign-in-limit'].includes(name)) api.signOut('ann');
    if (name === 'turned-off' || name === 'stopped-now')
      if (await host.call('ann', `DELETE /link${name === 'stopped-now' ? '?now=true' : ''}`))
        oracle.linked.delete('ann');
  }

  private async end(fault: Fault): Promise<void> {
    const { world, host, oracle } = this;
    const name = fault.fault;
    if (!world.faults.has(fault)) return;
    const needsAnn = ['restored', 'password-changed', 'turned-off', 'stopped-now'].includes(name);
    if (needsAnn && !host.isUp) await host.start();
    world.faults.delete(fault);
    world.note(`END of ${name}`);
    const room = this.rooms[fault.room ?? -1];
    if (fault.fault === 'restart' && room)
      for (const kind of KINDS) {
        const [was, value] = [room.sound[kind], fault.to[kind] ?? (room.sound[kind] || 100)];
        if (kind !== 'volume' || value !== was) room.set({ kind, value }, 'restart');
        oracle.settingsOf(room, kind).forEach((setting) => setting.restarted(was));
      }
    if (fault.fault === 'slow' && room) oracle.excuse(room, world.nowS + fault.byS);
    if (name === 'wrong-clock') host.look();
    if (name === 'killed') host.trap = null;
    if (name === 'restored') {
      await host.restore();
      oracle.settingsOf().forEach((setting) => setting.restored());
      await oracle.judge(host);
    }
    if (!host.isUp && (name === 'killed' || name === 'restored')) await host.start();
    // A backup holds no proof of a password, so everybody gives theirs again.
    if (needsAnn)
      for (const person of name === 'restored' ? this.scenario.people : (['ann'] as const))
        await this.turnOn(person);
  }
}

export async function simulate(scenario: Scenario): Promise<Outcome> {
  // The adapters spread their retries by chance.
  const [random, dice] = [Math.random, new Dice(1)];
  Math.random = () => dice.fraction();
  try {
    return await new Simulation(scenario, await openStorage({ folder: null })).run();
  } finally {
    Math.random = random;
  }
}
