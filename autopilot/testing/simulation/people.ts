import { PAUSE_S } from './expectation';
import type { Room } from './room';
import { POLL_S, ZONE, type Person, type RoomAct } from './scenario';
import type { Stage } from './stage';

type Change = Pick<RoomAct & { act: 'hand' }, 'kind' | 'value' | 'isLogged'>;

/** What people do to their links and to the rooms. The oracle hears of what succeeds. */
export class People {
  constructor(private readonly stage: Stage) {}

  async turnOn(person: Person): Promise<void> {
    const { api, host, ledger } = this.stage;
    const body = { password: api.passwords[person], timeZone: ZONE.name };
    if (await host.call(person, 'PUT /link', body)) ledger.linked.add(person);
  }

  async turnOff(person: Person, isNow: boolean): Promise<void> {
    const { host, ledger } = this.stage;
    if (await host.call(person, `DELETE /link${isNow ? '?now=true' : ''}`))
      ledger.linked.delete(person);
  }

  async play(act: RoomAct): Promise<void> {
    const room = this.stage.rooms[act.room];
    if (room) await (act.act === 'hand' ? this.change(room, act) : this.resume(room));
  }

  private async resume(room: Room): Promise<void> {
    const { world, host, oracle } = this.stage;
    world.note(`Ann puts ${room.title} back to schedule`);
    if (await host.call('ann', 'POST /resume', { players: [room.key] }))
      for (const setting of oracle.settingsOf(room)) setting.resumed();
  }

  private async change(room: Room, { kind, value, isLogged }: Change): Promise<void> {
    const { world, host, oracle, passOracle } = this.stage;
    const [was, [setting]] = [room.sound[kind], oracle.settingsOf(room, kind)];
    const changes = [{ player: room.key, kind, value }];
    const isKnown = isLogged && !!(await host.call('ann', 'POST /changes', { changes }));
    passOracle.managerChanged(room, { kind, value }, isKnown);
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
