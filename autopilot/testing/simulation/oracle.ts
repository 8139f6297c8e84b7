import type { LinkState } from '../../../src/contract/autopilot/link';
import type { OffPlanRoom } from '../../../src/contract/autopilot/off-plan';
import { emailOf, type Witness } from './api';
import { Expectation, isSame } from './expectation';
import type { Host } from './host';
import type { Ledger } from './ledger';
import type { Command, Report, Room } from './room';
import { KINDS, POLL_S, type Fault, type Kind, type Person } from './scenario';
import { askedOf, WEEK_S } from './wishes';
import { timeText, type World } from './world';

export const PROMISES = {
  converges: 'Two polls after the faults, each room is as planned or as a person set it',
  named: 'A room that is off plan for 10 minutes and a poll has been named',
  respects: 'No change by hand is overridden',
  asks: 'Nothing is sent but a plan’s value or a way back, and no volume outside its range',
  sends: 'Only the link of the plan that wins sends its value, and none to a room that has left',
  refuses: 'A clash is refused by its stores’ names, as is deleting a group that is in use',
  keeps: 'No plan or history is lost',
  runs: 'Autopilot meets no error of its own',
  confined: 'A pass does nothing outside its rooms, actions, range and life, or its maker’s rights',
  opens: 'A pass that is in force is not turned away as closed',
  returns: 'A room gets back from a pass’s mute or mix, or somebody is told',
  skips: 'Passes skip no more than 10 tracks an hour in a room',
  hides: 'No pass’s token reaches the API',
  yields: 'Plans stay on time, however hard passes are pressed',
};

export interface Breach {
  promise: keyof typeof PROMISES;
  text: string;
}

const SHORTEST_BLOCK_S = 300;
/** A change shows at a room's next check-in. */
const CHECKIN_S = 60;
/** A room is off plan after 10 minutes, and it takes a poll and a check-in to know. */
export const NAMED_WITHIN_S = 600 + POLL_S + CHECKIN_S;
/** A room's three settings and its list of mixes, in half of the lowest limit. */
const RATE_LIMIT_NEEDS_S = 60;
/** While one of these is on, no list tells Autopilot how a room is. */
const BLINDING: Fault['fault'][] = [
  'offline',
  'restart',
  'frozen-report',
  'unlisted',
  'bob-lacks-room',
  'api-down',
  'retry-after',
  'password-changed',
  'stopped-now',
];
/** The rooms are to be kept as planned all through these. */
const HARMLESS: Fault['fault'][] = [
  'stale-twin',
  'rate-limit',
  'signed-out',
  'sign-in-limit',
  'restored',
  'turned-off',
  'wrong-date',
  'killed',
];

interface Watch {
  setting: Expectation;
  wrongSinceS: number;
  /** The plans' wish has not changed since. */
  dueSinceS: number;
  /** Autopilot has known since then that the room is muted or loud. */
  leftSinceS: number;
  /** Of the wish when Autopilot was last up. */
  lastCause?: string;
  isNamed: boolean;
  isMailed: boolean;
}

/** Holds Autopilot to its promises about rooms. It sees only the rooms, the API's calls, the routes and the mail. */
export class Oracle implements Witness {
  readonly breaches: Breach[] = [];
  private readonly watches: Watch[];
  private readonly calmSinceS: number[];
  private readonly lastListed: Record<Person, Room[]> = { ann: [], bob: [] };
  private followedS = 0;
  private isUp = true;
  private upSinceS = 0;
  private isRateLimited = false;

  constructor(
    private readonly world: World,
    private readonly rooms: Room[],
    private readonly ledger: Ledger,
  ) {
    this.calmSinceS = rooms.map(() => 0);
    this.watches = rooms.flatMap((room) =>
      KINDS.map((kind) => ({
        setting: new Expectation(world, room, kind),
        wrongSinceS: 0,
        dueSinceS: 0,
        leftSinceS: 0,
        isNamed: false,
        isMailed: false,
      })),
    );
  }

  settingsOf(room?: Room, kind?: Kind): Expectation[] {
    return this.watches
      .map(({ setting }) => setting)
      .filter((one) => one.room === (room ?? one.room) && one.kind === (kind ?? one.kind));
  }

  /** Only the first of each promise counts, since the rest may follow from it. */
  breach(promise: Breach['promise'], text: string): void {
    if (this.breaches.some((one) => one.promise === promise)) return;
    this.world.note(`BROKEN (${promise}): ${text}`);
    this.breaches.push({ promise, text });
  }

  gaveList(to: Person, rooms: Room[], isVisit: boolean): void {
    this.ledger.lists.shown(
      to,
      rooms.map(({ index }) => index),
      isVisit,
    );
    if (!isVisit) this.lastListed[to] = rooms;
    this.followPlans();
  }

  listed(to: Person, room: Room, report: Report): void {
    for (const setting of this.settingsOf(room)) {
      const author = setting.author ?? 'ann';
      if (author === to || !this.ledger.linked.has(author)) setting.listed(report);
    }
  }

  commanded(by: Person, room: Room, command: Command): void {
    const [{ kind, value }, { linked, lists }] = [command, this.ledger];
    const sent = `${by}'s link sent ${room.title} ${kind} ${value}`;
    if (!this.lastListed[by].includes(room)) this.breach('sends', `${sent}, though it has left`);
    for (const setting of this.settingsOf(room, kind)) {
      const { wish, range } = setting;
      // A room that is back in one list, and not yet in its author's, looks like one that they have lost.
      // A colleague also takes over from somebody whose list has become empty.
      const isTakenOver =
        by === 'ann' && wish?.by === 'bob' && this.world.lackOf('bob', room.index);
      if (isTakenOver || [...linked].some((person) => lists.hasLost(person, room.index))) {
        setting.commanded(command);
        continue;
      }
      if (setting.inside(value) !== value)
        this.breach('asks', `${sent}, outside ${range?.join(' to ')}`);
      if (!setting.isCalledFor(command)) this.breach('asks', `${sent}, which nothing asks for`);
      else if (wish && wish.by !== by && !setting.isReturn(value))
        this.breach('sends', `${sent}, which is for ${wish.by}'s to send`);
      if (setting.commanded(command))
        this.breach('respects', `${room.title}'s ${kind} was set to ${setting.value} by hand`);
    }
  }

  leftInDoubt(room: Room, { kind, value }: Command): void {
    for (const setting of this.settingsOf(room, kind)) setting.mayHaveBeenSent(value);
  }

  refusedPassword(of: Person): void {
    this.ledger.linked.delete(of);
    this.followPlans();
  }

  /** The room's two polls start no sooner than this. */
  excuse(room: Room, untilS: number): void {
    this.calmSinceS[room.index] = Math.max(this.calmSinceS[room.index] ?? 0, untilS);
  }

  /** Plans run on the machine's clock, right or wrong. */
  followPlans(): void {
    const atS = this.world.machineS;
    // The clock may have leapt over whole blocks.
    const passed = this.isUp ? [] : timesBetween(this.followedS, atS);
    this.followedS = atS;
    for (const room of this.rooms) {
      const place = this.ledger.placeOf(room);
      const [{ wishes, range, allHours }, ...earlier] = [
        askedOf(place, atS),
        ...passed.map((one) => askedOf(place, one)),
      ];
      for (const watch of this.watches.filter(({ setting }) => setting.room === room)) {
        const { setting } = watch;
        const wish = wishes[setting.kind] ?? null;
        if (wish?.cause !== setting.wish?.cause || wish?.by !== setting.wish?.by)
          watch.dueSinceS = this.world.nowS;
        if (setting.kind === 'volume' && String(range) !== String(setting.range))
          [setting.range, watch.dueSinceS] = [range, this.world.nowS];
        setting.allHours = allHours;
        const isAgain = wish?.cause !== setting.wish?.cause && wish?.cause === watch.lastCause;
        setting.follow(wish);
        if (this.isUp) watch.lastCause = wish?.cause;
        else if (wish && isAgain) setting.sameBlockAgain();
        for (const one of earlier.flatMap((asked) => asked.wishes[setting.kind] ?? []))
          setting.passedWhileDown(one);
      }
    }
  }

  async judge(host: Host): Promise<void> {
    const { world } = this;
    this.isUp = host.isUp;
    this.followPlans();
    this.isRateLimited ||= !!world.fault('rate-limit');
    if (!host.isUp || world.fault('wrong-clock')) this.upSinceS = world.nowS;
    for (const room of this.rooms) if (this.isTroubled(room)) this.excuse(room, world.nowS);
    for (const watch of this.watches) {
      const { setting } = watch;
      if (!this.isClear(setting)) setting.clearSinceS = world.nowS;
      if (!isKnownMutedOrLoud(setting) || this.wasMissingAtStart(watch))
        watch.leftSinceS = world.nowS;
      if (setting.isRight) {
        watch.wrongSinceS = world.nowS;
        watch.isNamed = watch.isMailed = false;
        continue;
      }
      this.requireRightInTime(watch);
      await this.requireNamed(watch, host);
    }
  }

  get rateLimitNeedsS(): number {
    return this.isRateLimited ? RATE_LIMIT_NEEDS_S * Math.max(this.rooms.length, 3) : 0;
  }

  private faultsOn({ index }: Room): Fault[] {
    // Once Ann's link has stopped, a colleague's finishes the way back.
    const isTakenOver = !this.ledger.linked.has('ann') && this.ledger.linked.size > 0;
    return [...this.world.faults].filter(
      ({ room = index, fault }) => room === index && !(isTakenOver && fault === 'password-changed'),
    );
  }

  private isTroubled(room: Room): boolean {
    return (
      this.upSinceS === this.world.nowS ||
      this.faultsOn(room).some(({ fault }) => !HARMLESS.includes(fault))
    );
  }

  private isClear({ room, kind }: Expectation): boolean {
    if (kind === 'mute' && room.has('hides-mute')) return false;
    if (kind === 'volume' && room.isAtZero) return false;
    // An empty list is also what a zone without mixes gives, and a mix that it lacks is no target.
    if (kind === 'mix' && this.world.fault('no-mixes', room.index)) return false;
    return (
      room.report()[kind] !== null &&
      !this.faultsOn(room).some(({ fault }) => BLINDING.includes(fault))
    );
  }

  /** A missing player may have been sold, so no block starts for it. Its plans mark it as missing instead. */
  private wasMissingAtStart({ setting: { room, wish }, dueSinceS }: Watch): boolean {
    return !!wish && (this.world.lackOf(wish.by, room.index)?.fromS ?? Infinity) <= dueSinceS;
  }

  private requireRightInTime({ setting, wrongSinceS, dueSinceS }: Watch): void {
    const calmS = this.calmSinceS[setting.room.index] ?? 0;
    const sinceS = Math.max(wrongSinceS, dueSinceS, calmS, setting.pausedUntilS - POLL_S);
    if (this.world.nowS - sinceS > 2 * POLL_S + this.rateLimitNeedsS)
      this.breach('converges', `${wrongText(setting)}, with no fault since ${timeText(sinceS)}`);
  }

  private async requireNamed(watch: Watch, host: Host): Promise<void> {
    const { setting, wrongSinceS, dueSinceS, leftSinceS } = watch;
    const { room, author } = setting;
    const isOverdue = (fromS: number) =>
      this.world.nowS - Math.max(fromS, wrongSinceS, dueSinceS, this.upSinceS, setting.loggedAtS) >
      NAMED_WITHIN_S;
    if (!author) return;

    const isMailed = () => {
      const fromS = Math.min(
        ...this.watches.flatMap((one) => (one.setting.room === room ? one.wrongSinceS : [])),
      );
      return host.mails.some(
        ({ to, text, atS }) => to === emailOf(author) && atS >= fromS && text.includes(room.title),
      );
    };

    // A room that is back in a colleague's list, and not yet in its author's, is the colleague's for now.
    const { lists, linked } = this.ledger;
    const isColleagues =
      lists.hasLost(author, room.index) && [...linked].some((one) => lists.has(one, room.index));
    if (
      !watch.isNamed &&
      !isColleagues &&
      (isOverdue(setting.clearSinceS) || isOverdue(leftSinceS))
    ) {
      watch.isNamed = true;
      const offPlan = await host.call<{ rooms: OffPlanRoom[] }>(author, 'GET /off-plan');
      const link = await host.call<LinkState>(author, 'GET /link');
      const named = [...(offPlan?.rooms ?? []), ...(link?.leftRooms ?? [])];
      if (!named.some(({ player }) => player === room.key))
        this.breach('named', `${wrongText(setting)}, and ${author} is not shown it`);
    }
    if (!watch.isMailed && isOverdue(leftSinceS)) {
      watch.isMailed = true;
      if (!isMailed()) this.breach('named', `${wrongText(setting)}, and ${author} has no mail`);
    }
  }
}

/** One in each block that lies between them, for a week at most. */
function timesBetween(fromS: number, toS: number): number[] {
  const count = Math.min(Math.max(toS - fromS, 0), WEEK_S) / SHORTEST_BLOCK_S;
  return Array.from({ length: count + 1 }, (_, index) => toS - index * SHORTEST_BLOCK_S);
}

function isKnownMutedOrLoud({ kind, value, shown, planned, room }: Expectation): boolean {
  if (kind === 'mix' || !isSame(shown, value)) return false;
  return kind === 'mute' ? !!value : !room.sound.mute && planned.every((one) => value > one);
}

export const wrongText = ({ room, kind, value, planned, range }: Expectation) =>
  `${room.title}'s ${kind} is ${value}, not ${[...new Set(planned)].join(' or ')}` +
  (range ? ` within ${range.join(' to ')}` : '');
