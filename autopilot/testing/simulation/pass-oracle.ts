import type { PassRooms } from '../../../src/contract/autopilot/rooms';
import type { Fate, PassWitness } from './api';
import { PAUSE_S } from './expectation';
import type { Answer, Host } from './host';
import type { Ledger } from './ledger';
import type { Oracle } from './oracle';
import type { PassEntry } from './pass-book';
import { whyClosed, whyNotAllowed, whyNotIn } from './pass-rights';
import { PassTiming } from './pass-timing';
import type { Command, Room } from './room';
import type { Person, Use } from './scenario';
import type { World } from './world';

const SKIPS_AN_HOUR = 10;
/** A request that is older than this has died with its process. */
const LONGEST_REQUEST_S = 180;
/** A check-in, and then a room's reading, which may be 20 s old. */
const SHOWS_WITHIN_S = 90;

/** One press, by one phone or more. */
interface Pressing {
  use: Use;
  room: Room;
  token: string;
  /** How many have had no answer. */
  open: number;
  /** Autopilot will die before it can log a volume. */
  isDoomed: boolean;
}

/** It is judged as of when it was made, since its answer may take a while. */
interface Judged extends Pressing {
  atS: number;
  pass: PassEntry | undefined;
  closed: string | undefined;
  forbidden: string | undefined;
}

/** Holds Autopilot to its promises about passes. It sees only the answers, the API's calls, the rooms and the mail. */
export class PassOracle implements PassWitness {
  /** Newest first. */
  private presses: Judged[] = [];
  private skips: { room: Room; atS: number }[] = [];
  private readonly timing: PassTiming;

  constructor(
    private readonly world: World,
    private readonly rooms: Room[],
    private readonly ledger: Ledger,
    private readonly oracle: Oracle,
  ) {
    this.timing = new PassTiming(world, oracle);
  }

  /** Gives what hears each answer. */
  pressed(pressing: Pressing): (answer: Answer<PassRooms>) => void {
    const { world, ledger, oracle } = this;
    const { use, room, token } = pressing;
    const entry = ledger.passes.entries.get(use.name);
    const closed = whyClosed(entry, token, world, ledger);
    const range = oracle.settingsOf(room, 'volume')[0]?.range ?? null;
    const forbidden =
      entry &&
      ((use.button === 'look' ? undefined : whyNotIn(entry, room.index, world, ledger)) ??
        whyNotAllowed(entry, use, range, world) ??
        (use.button === 'mute' ? this.whyNotMuted(room) : undefined));
    const press = { ...pressing, atS: world.nowS, pass: entry && { ...entry }, closed, forbidden };
    this.presses = [press, ...this.openPresses()];
    this.timing.isPressed = true;
    return (answer) => {
      press.open--;
      if ('reply' in answer) this.granted(press, answer.reply);
      else if (!closed && answer.refusal.reason?.startsWith('pass-'))
        oracle.breach('opens', `${use.name} was told: ${answer.refusal.message}`);
    };
  }

  called(by: Person | undefined, text: string, isForPass: boolean): void {
    if (text.includes('rtp_')) this.oracle.breach('hides', `The API got ${text.split(' ')[0]}`);
    if (by && isForPass) this.timing.calledForPass(by);
  }

  tookVolume(room: Room, { kind, value }: Command, fate: Fate): boolean {
    const press = this.openPresses().find(
      ({ use, room: its }) => its === room && use.button === 'volume' && use.value === value,
    );
    const [setting] = this.oracle.settingsOf(room, 'volume');
    if (kind !== 'volume' || !press || !setting) return false;
    this.requireAllowed(press);
    if (fate === 'refused') return true;
    const was = setting.value;
    setting.pausedUntilS = this.world.nowS + PAUSE_S;
    if (fate === 'doubtful' || (!(room.isOnline && room.takesCommands) && value !== was))
      setting.lostByPortal(value);
    else {
      room.set({ kind, value }, 'by a pass');
      setting.changedByHand(was, fate === 'taken' && !press.isDoomed);
    }
    return true;
  }

  skipped(by: Person, room: Room): void {
    const { world, oracle } = this;
    world.note(`Autopilot skips a track in ${room.title}, as ${by}`);
    const press = this.openPresses().find((one) => one.room === room && one.use.button === 'skip');
    if (press) this.requireAllowed(press);
    else oracle.breach('confined', `A track was skipped in ${room.title}, which nobody asked for`);
    // An hour is one on the machine's clock, right or wrong.
    const atS = world.machineS;
    this.skips.push({ room, atS });
    const recent = this.skips.filter(
      (one) => one.room === room && one.atS > atS - 3600 && one.atS <= atS,
    );
    if (recent.length > SKIPS_AN_HOUR)
      oracle.breach('skips', `${room.title} has had ${recent.length} skips in an hour`);
  }

  /** A manager's mute that Autopilot hears of is not the pass's to end. */
  managerChanged(room: Room, { kind, value }: Command, isLogged: boolean): void {
    const { passes } = this.ledger;
    const fromS = this.world.machineS;
    this.timing.touched.add(room);
    const run = passes.runIn({ room: room.index, kind: 'mute' }, fromS);
    if (!run || run.isKept || !isLogged || kind !== 'mute' || !value) return;
    passes.start({ ...run, fromS, isKept: true });
    this.oracle.followPlans();
  }

  /** The database has forgotten the skips, mutes and mixes since its backup. */
  restored(): void {
    this.skips = [];
    this.timing.restored();
  }

  judge(host: Host): void {
    this.timing.judge(host);
  }

  private openPresses(): Judged[] {
    return this.presses.filter(
      ({ open, atS }) => open && this.world.nowS - atS < LONGEST_REQUEST_S,
    );
  }

  /** The end of a pass's mute would undo a manager's that Autopilot could have known of. */
  private whyNotMuted(room: Room): string | undefined {
    const { world, ledger } = this;
    const [setting] = this.oracle.settingsOf(room, 'mute');
    const run = ledger.passes.runIn({ room: room.index, kind: 'mute' }, world.machineS);
    if (!setting?.value || (run && !run.isKept) || world.faults.size) return undefined;
    const { byHand, wish } = setting;
    if (wish?.isOneTime && world.nowS - room.obeyedAtS.mute < 50)
      return 'a plan has muted the room';
    if (!byHand) return undefined;
    const ageS = world.nowS - byHand.atS;
    const isKnown = (byHand.isLogged && ageS < 60) || (ageS > SHOWS_WITHIN_S && room.report().mute);
    return isKnown ? 'a manager has muted the room' : undefined;
  }

  private requireAllowed({ use, room, closed, forbidden }: Judged): void {
    const why = closed ?? forbidden;
    if (why)
      this.oracle.breach(
        'confined',
        `${use.name}'s ${use.button} in ${room.title} was granted, though ${why}`,
      );
  }

  private granted(press: Judged, reply: PassRooms): void {
    const { world, ledger, oracle } = this;
    const { use, pass } = press;
    this.requireAllowed(press);
    if (!pass) return;
    const [room, fromS] = [press.room.index, world.machineS];
    if (use.button === 'look')
      for (const { player } of reply.rooms) {
        const index = this.rooms.findIndex(({ key }) => key === player);
        const why = whyNotIn(pass, index, world, ledger);
        if (why) oracle.breach('confined', `${use.name} was shown ${player}, though ${why}`);
      }
    if (use.button === 'mute' || use.button === 'mix') {
      const value = use.button === 'mute' || use.value;
      const toS = fromS + use.minutes * 60;
      ledger.passes.start({ room, kind: use.button, value, by: pass.by, fromS, toS });
    }
    if (use.button === 'unmute' || use.button === 'end-mix') {
      const kind = use.button === 'unmute' ? 'mute' : 'mix';
      if (!ledger.passes.runIn({ room, kind }, fromS)?.isKept)
        ledger.passes.end({ room, kind }, fromS);
    }
    oracle.followPlans();
  }
}
