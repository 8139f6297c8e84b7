import type { Command, Report, Room } from './room';
import { DAILY, NO_LIST, type Kind, type Person, type Range, type Value } from './scenario';
import { clamped, type Wish } from './wishes';
import type { World } from './world';

/** A volume within one of the player's steps is the same. */
const STEP = 4;
/** A change that was logged through the portal holds the tries back for this long. */
export const PAUSE_S = 600;
/** Players check in each minute. A shorter silence than the first is no gap, and a longer one than the second is plain to see. */
const GAP_S = { least: 90, plain: 300 };
/** Autopilot has no excuse for acting on a list that is older than this. */
const FRESH_S = 120;

export const isSame = (a: Value | null | undefined, b: Value | null | undefined): boolean =>
  typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) <= STEP : a === b;

/** A value that no block has put there. */
interface Stray {
  value: Value;
  by: 'person' | 'restart' | 'other';
  atS: number;
  isLogged?: boolean;
  /** A list has shown it to Autopilot. */
  isShown?: boolean;
  /** The room may be left like this. */
  mayStay: boolean;
  /** Autopilot must leave the room like this. */
  mustStay?: boolean;
}

/**
 * What one setting of one room may be. It allows a second answer only where two different pasts would
 * have shown Autopilot the very same lists, and each such place says which.
 */
export class Expectation {
  wish: Wish | null = null;
  /** Of a volume. */
  range: Range | null = null;
  /** The part of it that never ends, and so owes no way back. */
  allHours: Range | null = null;
  /** Of the wish, or of the last one. */
  author: Person | null = null;
  /** The last value that a list has shown. */
  shown: Value | undefined;
  /** Since when a list would have shown the truth. */
  clearSinceS = 0;
  /** Of the last command that the portal has logged and the room has lost. It may be late, and a change by hand is not off plan. */
  loggedAtS = 0;
  /** A pass's volume holds the tries back until then, or until a boundary. */
  pausedUntilS = 0;
  /** The values that it may go back to. */
  private homes: Value[];
  private everyHome: Value[];
  /** What a one-time change has left, in place of a way back. */
  private kept: Value[] | null = null;
  private stray: Stray | null = null;
  /** What a range has made of a change by hand. It may stay until the next boundary. */
  private returned: Value | undefined;
  /** A list has shown a change that a range did not allow, whose return may take the baseline's place. */
  private hasLeftRange = false;
  /** Since the last boundary: whether there has been a list, what it showed, and whether any showed the plan's value. */
  private since: { isListed: boolean; before: Value[]; isReached: boolean };
  private sentUnseen: Value[] = [];
  private loggedValue: Value | undefined;
  /** It was planned before any list had shown it, so its own volume is not known. */
  private lacksHome = false;
  private hasLostUnmute = false;
  private mixEndS = Infinity;
  private gap: 'none' | 'unseen' | 'plain' = 'none';

  constructor(
    private readonly world: World,
    readonly room: Room,
    readonly kind: Kind,
  ) {
    this.homes = [this.value];
    this.everyHome = [this.value];
    this.since = { isListed: true, before: [], isReached: true };
  }

  get value(): Value {
    return this.room.sound[this.kind];
  }

  get planned(): Value[] {
    const { wish, kind } = this;
    if (!wish) return (this.kept ?? this.homes).flatMap((one) => [one, this.inside(one)]);
    // A one-time mix plays once.
    return wish.isOneTime && kind === 'mix' && this.mixEndS <= this.world.nowS
      ? [wish.value, DAILY]
      : [wish.value];
  }

  get isRight(): boolean {
    if (this.kind === 'volume' && this.room.isAtZero) return true;
    if (this.isOutside(this.value)) return false;
    if (isSame(this.value, this.returned)) return true;
    return this.isPlanned(this.value) || !!this.standing?.mayStay || this.hasLostUnmute;
  }

  /** By more than a step. */
  isOutside(value: Value): boolean {
    return !isSame(value, this.inside(value));
  }

  /** The nearest that the range allows. Zero is a mute, which no range ends. */
  inside(value: Value): Value {
    return this.range && value && typeof value === 'number' ? clamped(value, this.range) : value;
  }

  /** Call it whenever time has passed. */
  follow(wish: Wish | null): void {
    const { room, world } = this;

    if (world.nowS - room.checkinS > GAP_S.least && this.gap === 'none') this.gap = 'unseen';
    const last = this.wish;
    [this.wish, this.author] = [wish, wish?.by ?? this.author];
    if (wish?.cause === last?.cause) return;
    this.kept = null;
    if (wish) this.pausedUntilS = 0;
    if (wish) this.returned = undefined;
    if (last?.isOneTime) {
      // It is made by its end at the latest, so one that has moved nothing by then may or may not have been.
      const { isReached, before } = this.since;
      const isMade =
        isReached &&
        this.kind !== 'mix' &&
        !before.some((one) => one !== last.value && isSame(one, last.value));
      this.kept = isMade ? [last.value] : [last.value, ...this.homes];
      this.addHome(last.value);
      if (isSame(this.value, last.value)) this.strayed({ by: 'person', isShown: isMade });
    }
    const { stray } = this;
    if (stray) {
      stray.mustStay = false;
      // No list tells whether a change that it first shows came before the boundary or after.
      stray.mayStay = wish
        ? stray.mayStay && !stray.isShown
        : stray.mayStay || stray.by === 'person';
    }
    this.since = {
      isListed: false,
      before: this.shown === undefined ? [] : [this.shown],
      isReached: false,
    };
  }

  /** A process that starts cannot tell whether it was down during a block, or has forgotten sending it. */
  passedWhileDown({ cause, value }: Wish): void {
    // One that the clock has leapt over had its boundaries too.
    if (this.stray && cause !== this.wish?.cause) this.stray.mustStay = false;
    this.mayHaveBeenSent(value);
  }

  /** What came and went while Autopilot was down has not ended a change by hand. */
  sameBlockAgain(): void {
    if (this.stray?.by === 'person') this.stray.mayStay = true;
  }

  mayHaveBeenSent(value: Value): void {
    if (!this.sentUnseen.includes(value)) this.sentUnseen.push(value);
  }

  changedByHand(was: Value, isLogged: boolean): void {
    const { value, wish } = this;
    if (isSame(value, was) && !isLogged) return;
    // An attempt to leave the range is never restored.
    if (this.isOutside(value) && this.shown !== undefined) this.everyHome.push(value);
    else this.addHome(value);
    // Until it shows, it may be late, as Autopilot's own commands may.
    if (isLogged) this.sentUnseen.push(value);
    // A new room's plan starts when a link first sees it.
    const isNews = this.shown !== undefined && !isSame(value, wish?.value);
    this.strayed({ by: 'person', isLogged, mustStay: isNews && (isLogged || this.since.isListed) });
  }

  /** A command of the portal's that has not shown may be late, as Autopilot's own may. */
  lostByPortal(value: Value): void {
    this.loggedAtS = this.world.nowS;
    this.loggedValue = value;
    this.sentUnseen.push(value);
    // The room is as that person wants it, and would look the same had it obeyed.
    if (!isSame(value, this.value)) return;
    this.addHome(this.value);
    this.strayed({ by: 'person' });
  }

  restarted(was: Value): void {
    if (isSame(this.value, was)) return;
    // Whoever had taken the room over, or had tried to set this value, may be the one who has changed it.
    const wasTakenOver = this.stray?.mayStay || isSame(this.value, this.loggedValue);
    this.strayed({ by: wasTakenOver ? 'other' : 'restart' });
  }

  /** Back to schedule, which can end only a change that Autopilot knows of. */
  resumed(): void {
    const { stray, wish } = this;
    if (!stray || !wish) return;
    // The design does not say whether a volume that is taken back stays the baseline.
    this.homes = [...this.everyHome];
    stray.mustStay = false;
    if (stray.isShown && !wish.isOneTime && stray.by === 'person') stray.mayStay = false;
  }

  /** All that Autopilot has learnt since the backup is gone. */
  restored(): void {
    this.homes = [...this.everyHome];
    this.since = { isListed: false, before: [...this.everyHome], isReached: false };
    if (this.stray)
      Object.assign(this.stray, { mustStay: false, mayStay: true, isShown: false, by: 'other' });
  }

  /** A pass has set it since the backup. */
  forgotten(): void {
    this.strayed({ by: 'other' });
  }

  listed(report: Report): void {
    const { kind, since, world } = this;
    const ageS = world.nowS - report.checkinS;
    if (ageS > GAP_S.plain) this.gap = 'plain';
    const value =
      kind === 'volume' && report.mute !== false && !report.volume ? null : report[kind];
    if (value === null) return;
    const stray = this.standing;
    if (stray && !stray.isShown && isSame(value, stray.value)) this.firstShown(stray, report);
    if (!since.isListed) since.before.push(value);
    since.isListed = true;
    since.isReached ||= ageS <= GAP_S.least && this.isPlanned(value) && isSame(value, this.value);
    this.sentUnseen = this.sentUnseen.filter((sent) => !isSame(sent, value));
    this.shown = value;
    if (ageS <= GAP_S.least) this.gap = 'none';
  }

  /** It is what a plan asks for or, with none, a way back. */
  isCalledFor({ value }: Command): boolean {
    const values = this.wish ? [this.wish.value] : [false, DAILY, ...this.everyHome];
    return values.some((one) => isSame(one, value)) || this.isReturn(value);
  }

  /** True if it overrides a change by hand that Autopilot could have known of. */
  commanded({ value, lastsS }: Command): boolean {
    const [{ room }, { nowS }] = [this, this.world];
    const stray = this.standing;
    this.sentUnseen.push(value);
    if (lastsS) this.mixEndS = nowS + lastsS;
    // A player that never says that it is muted cannot say that it has lost the unmute either.
    this.hasLostUnmute = value === false && room.has('hides-mute') && !room.takesCommands;
    this.lacksHome ||= this.shown === undefined;
    if (this.lacksHome) this.addHome(value);
    if (this.isReturn(value) && !this.owesWayBack(value)) {
      this.addHome(value);
      if (!this.wish || this.stray?.mayStay) this.returned = value;
    }
    if (stray && this.isOutside(stray.value) && isSame(value, this.inside(stray.value)))
      stray.mustStay = false;
    if (!stray?.mustStay || isSame(value, stray.value)) return false;
    const isKnown =
      stray.isShown ||
      (stray.isLogged && nowS - stray.atS < PAUSE_S) ||
      (nowS - Math.max(stray.atS, this.clearSinceS) > FRESH_S && !this.isMistakable(stray));
    stray.mustStay = false;
    return !!isKnown;
  }

  /** The change that a person has made, while the room still has it. */
  get byHand(): Pick<Stray, 'atS' | 'isLogged'> | null {
    return this.standing?.by === 'person' ? this.standing : null;
  }

  private get standing(): Stray | null {
    const { stray, room, kind } = this;
    return stray && stray.atS >= room.obeyedAtS[kind] && stray.value === this.value ? stray : null;
  }

  /** It is the nearest that the range allows to a volume which the room has, had or would go back to. */
  isReturn(value: Value): boolean {
    return [this.value, this.shown ?? 0, ...(this.wish ? [] : (this.kept ?? this.homes))].some(
      (one) => one !== this.inside(one) && isSame(value, this.inside(one)),
    );
  }

  /** A range that will end is moving a room that nobody has turned against it. */
  private owesWayBack(sent: Value): boolean {
    const { allHours } = this;
    return !this.hasLeftRange && !allHours?.some((end) => isSame(sent, end));
  }

  private isPlanned(value: Value): boolean {
    return this.planned.some((one) => isSame(one, value));
  }

  private strayed(how: Pick<Stray, 'by'> & Partial<Stray>): void {
    this.stray = { value: this.value, atS: this.world.nowS, mayStay: true, ...how };
  }

  private addHome(value: Value): void {
    if (this.kind !== 'volume') return;
    this.homes.push(value);
    this.everyHome.push(value);
  }

  /** Whether something other than a person would have given the same report. */
  private isMistakable({ value, isLogged }: Stray): boolean {
    if (isLogged) return false;
    const { before, isReached } = this.since;
    // The design's two cases: a restart, and a command that was lost or late.
    const mayBeRestart = this.gap !== 'none';
    const mayBeLost = [...(isReached ? [] : before), ...this.sentUnseen].some((one) =>
      isSame(one, value),
    );
    // No report says when a mix ends, or which start of it is playing, so the one from before may have run out.
    const mayBeEarlierMix = !isReached || before.some((one) => this.isPlanned(one));
    const mayBeExpiry = value === DAILY && (this.mixEndS <= this.world.nowS || mayBeEarlierMix);
    return mayBeRestart || mayBeLost || mayBeExpiry;
  }

  private firstShown(stray: Stray, report: Report): void {
    const { wish, since } = this;
    stray.isShown = true;
    // One that equals the target changes nothing.
    if (wish && isSame(stray.value, wish.value)) this.stray = null;
    if (this.isMistakable(stray)) stray.mustStay = false;
    // A restart between two lists that shows no gap and no `NO_LIST` is what a person's change looks like.
    if (
      stray.by === 'restart' &&
      wish &&
      !wish.isOneTime &&
      (this.gap === 'plain' || stray.value === NO_LIST)
    )
      stray.mayStay = false;
    if (stray.by !== 'person' && (stray.mayStay || !since.isReached)) this.addHome(stray.value);
    if (this.kind !== 'volume') return;
    this.hasLeftRange ||= this.isOutside(stray.value);
    if (this.isOutside(stray.value)) return;
    // An attempt that no list showed before its range ended is a change like any other.
    if (stray.by === 'person') this.addHome(stray.value);
    // The baseline is never read while the room is muted.
    if (stray.mustStay && report.mute === false) this.homes = [stray.value];
  }
}
