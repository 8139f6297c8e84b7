import type { Office } from './office';
import type { People } from './people';
import type { Records } from './records';
import type { Room } from './room';
import { KINDS, type Fault, type Sound } from './scenario';
import type { Stage } from './stage';
import { detailsText, timeText } from './world';

type Name = Fault['fault'];

/** Each ends with Ann turning Autopilot on, so only one is on at a time. */
const OF_THE_LINK: Name[] = ['restored', 'password-changed', 'turned-off', 'stopped-now'];
const THREATS_TO_HISTORY: Name[] = ['wrong-clock', 'restored', 'unlisted'];
const SIGNING_OUT: Name[] = ['password-changed', 'signed-out', 'sign-in-limit'];

/** Starts and ends faults. For most, it is enough that the rooms and the API find them in the world. */
export class Mishaps {
  private readonly away = new Map<number, Fault>();

  constructor(
    private readonly stage: Stage,
    private readonly people: People,
    private readonly office: Office,
    private readonly records: Records,
  ) {}

  /** To Autopilot, a room that has left or has yet to join is one that the lists lack. */
  leave(room: number): void {
    const { world, rooms } = this.stage;
    if (this.away.has(room) || !rooms[room]) return;
    const fault: Fault = { fault: 'unlisted', room, fromS: world.nowS, toS: Infinity };
    world.note(`${rooms[room].title} is not in the account`);
    world.faults.add(fault);
    this.away.set(room, fault);
    if (world.nowS) this.office.mayMoveRooms = false;
  }

  join(room: number): void {
    const [{ world, rooms }, fault] = [this.stage, this.away.get(room)];
    if (!fault) return;
    world.note(`${rooms[room]?.title} joins the account`);
    world.faults.delete(fault);
    this.away.delete(room);
  }

  async begin(fault: Fault): Promise<void> {
    const { world, rooms, host, api, ledger } = this.stage;
    const { fromS, toS, fault: name, room = -1, ...details } = fault;
    if (OF_THE_LINK.includes(name) && OF_THE_LINK.some((other) => world.fault(other))) return;
    // What is recorded after a backup goes with the restore.
    if (THREATS_TO_HISTORY.includes(name) && !world.fault('restored'))
      await this.records.remember();
    const words = [name, rooms[room]?.title, detailsText(details)].filter(Boolean);
    world.note(`FAULT ${words.join(' ')} until ${timeText(toS)}`);
    world.faults.add(fault);

    if (fault.fault === 'killed') host.kill(fault.when);
    if (name === 'unlisted') this.office.mayMoveRooms = false;
    if (name === 'wrong-clock') host.look();
    if (name === 'restored') await host.makeBackup();
    if (name === 'restored') ledger.lists.makeBackup();
    if (name === 'restored') ledger.passes.makeBackup();
    if (name === 'password-changed') api.passwords.ann = `since ${fromS}`;
    if (SIGNING_OUT.includes(name)) api.signOut('ann');
    if (name === 'turned-off' || name === 'stopped-now')
      await this.people.turnOff('ann', name === 'stopped-now');
  }

  async end(fault: Fault): Promise<void> {
    const { world, rooms, host, oracle } = this.stage;
    const [name, room] = [fault.fault, rooms[fault.room ?? -1]];
    if (!world.faults.has(fault)) return;
    if (name === 'killed' || OF_THE_LINK.includes(name)) await host.start();
    world.faults.delete(fault);
    world.note(`END of ${name}`);

    if (fault.fault === 'restart' && room) this.restart(room, fault.to);
    if (fault.fault === 'slow' && room) oracle.excuse(room, world.nowS + fault.byS);
    // A link asks for its user's options every 10 minutes.
    if (name === 'bob-lacks-option') for (const one of rooms) oracle.excuse(one, world.nowS + 600);
    if (name === 'wrong-clock') host.look();
    if (name === 'killed') host.disarm();
    if (name === 'restored') await this.restore();
    else if (OF_THE_LINK.includes(name)) await this.people.turnOn('ann');
  }

  private restart(room: Room, to: Sound): void {
    for (const kind of KINDS) {
      const [was, value] = [room.sound[kind], to[kind] ?? (room.sound[kind] || 100)];
      if (kind !== 'volume' || value !== was) room.set({ kind, value }, 'restart');
      for (const setting of this.stage.oracle.settingsOf(room, kind)) setting.restarted(was);
    }
  }

  private async restore(): Promise<void> {
    const { host, ledger, oracle, passOracle, people } = this.stage;
    await host.restore();
    ledger.lists.restore();
    ledger.passes.restore();
    passOracle.restored();
    for (const setting of oracle.settingsOf()) setting.restored();
    await oracle.judge(host);
    await host.start();
    // A backup holds no proof of a password, so everybody gives theirs again.
    for (const person of people) await this.people.turnOn(person);
  }
}
