import type { SeenPlan } from '../../../src/contract/autopilot/plans';
import { PAUSE_S } from './expectation';
import { planBody } from './plan-body';
import { keysOf, type Room } from './room';
import { POLL_S, ZONE, type Act, type Person, type Plan } from './scenario';
import type { Stage } from './stage';
import { detailsText, timeText } from './world';

type Change = Pick<Act & { act: 'hand' }, 'kind' | 'value' | 'isLogged'>;

/** What people do, to the rooms and through Autopilot's routes. The oracle hears of what succeeds. */
export class People {
  /** Once a list has lacked a room, Autopilot may keep it in a plan that is saved without it. */
  mayMoveRooms = true;
  private readonly saved = new Map<string, SeenPlan>();

  constructor(private readonly stage: Stage) {}

  async turnOn(person: Person): Promise<void> {
    const { api, host, oracle } = this.stage;
    const body = { password: api.passwords[person], timeZone: ZONE.name };
    if (await host.call(person, 'PUT /link', body)) oracle.linked.add(person);
  }

  async turnOff(person: Person, isNow: boolean): Promise<void> {
    const { host, oracle } = this.stage;
    if (await host.call(person, `DELETE /link${isNow ? '?now=true' : ''}`))
      oracle.linked.delete(person);
  }

  async play(act: Act): Promise<void> {
    const { world, rooms } = this.stage;
    const room = 'room' in act ? rooms[act.room] : undefined;
    if (act.act === 'hand' && room) await this.change(room, act);
    if (act.act === 'resume' && room) await this.resume(room);
    // A restored database cannot know of an edit that was made after its backup.
    if (world.fault('restored')) return;
    if (act.act === 'save') await this.save(act.plan);
    if (act.act === 'delete') await this.delete(act.name);
  }

  private async save(given: Plan): Promise<void> {
    const { world, rooms, host, oracle } = this.stage;
    const { name, kind, by, runs } = given;
    const [saved, old] = [this.saved.get(name), oracle.plans.find((one) => one.name === name)];
    const plan = old && !this.mayMoveRooms ? { ...given, rooms: old.rooms } : given;
    const titles = plan.rooms.map((index) => rooms[index]?.title);
    const times = runs.map(
      ({ fromS, toS, sound }) => `${timeText(fromS)}-${timeText(toS)} ${detailsText(sound)}`,
    );
    world.note(`${by} saves ${kind} ${name} for ${titles.join()}: ${times.join('; ')}`);

    const path = kind === 'schedule' ? '/schedules' : '/events';
    const endpoint = saved ? `PUT ${path}/${saved.id}` : `POST ${path}`;
    const body = { ...planBody(plan, keysOf(plan, rooms)), revision: saved?.revision };
    const reply = await host.call<SeenPlan>(by, endpoint, body);
    if (!reply) return;
    this.saved.set(name, reply);
    oracle.plans = [...oracle.plans.filter((one) => one !== old), plan];
  }

  private async delete(name: string): Promise<void> {
    const { world, host, oracle } = this.stage;
    const [saved, plan] = [this.saved.get(name), oracle.plans.find((one) => one.name === name)];
    if (!saved || !plan) return;
    world.note(`${plan.by} deletes ${name}`);
    if (!(await host.call(plan.by, `DELETE /${saved.kind}s/${saved.id}`))) return;
    this.saved.delete(name);
    oracle.plans = oracle.plans.filter((one) => one !== plan);
  }

  private async resume(room: Room): Promise<void> {
    const { world, host, oracle } = this.stage;
    world.note(`Ann puts ${room.title} back to schedule`);
    if (await host.call('ann', 'POST /resume', { players: [room.key] }))
      for (const setting of oracle.settingsOf(room)) setting.resumed();
  }

  private async change(room: Room, { kind, value, isLogged }: Change): Promise<void> {
    const { world, host, oracle } = this.stage;
    const [was, [setting]] = [room.sound[kind], oracle.settingsOf(room, kind)];
    const changes = [{ player: room.key, kind, value }];
    const isKnown = isLogged && !!(await host.call('ann', 'POST /changes', { changes }));
    // That pauses the tries, and leaves a poll for them afterwards.
    if (isKnown) oracle.excuse(room, world.nowS + PAUSE_S - POLL_S);
    // The portal's commands get lost as Autopilot's do. One made on the player itself cannot be.
    if (isLogged && !(room.isOnline && room.takesCommands) && value !== was) {
      setting?.lostByPortal(value);
      return world.note(`${room.title} loses the portal's ${kind} ${value}`);
    }
    room.set({ kind, value }, isKnown ? 'by hand, logged' : 'by hand');
    setting?.changedByHand(was, isKnown);
    // Whoever unmutes a room that stays at zero turns it up too.
    if (!room.sound.mute && !room.sound.volume)
      await this.change(room, { kind: 'volume', value: 50, isLogged });
  }
}
