import type { Expectation } from './expectation';
import type { Host } from './host';
import { NAMED_WITHIN_S, wrongText, type Oracle } from './oracle';
import type { Room } from './room';
import type { Person, Value } from './scenario';
import { timeText, type World } from './world';

/** With nothing in the way, a room has a boundary's value this soon. */
const ON_TIME_S = 45;

interface Watch {
  setting: Expectation;
  cause?: string;
  boundaryS: number;
  /** It has been right since that boundary. */
  isMet: boolean;
  /** What a pass has asked for, until the room is right again after it. */
  byPass?: { value: Value; fromS: number };
  /** Since when Autopilot has been up, and the room wrong with that value. */
  leftSinceS: number;
}

/** Holds Autopilot to being on time beside passes: with the plans, and with the end of a mute or a mix. */
export class PassTiming {
  isPressed = false;
  /** Rooms that a manager has changed, which a list may show late. */
  readonly touched = new Set<Room>();
  private readonly watches: Watch[];
  private readonly callsAtS: Record<Person, number[]> = { ann: [], bob: [] };
  /** There has been no fault but a rate limit. */
  private isCalm = true;
  /** A restore has left these muted with no record of why, so only its mail can tell of them. */
  private forgotten: { room: Room; atS: number }[] = [];

  constructor(
    private readonly world: World,
    private readonly oracle: Oracle,
  ) {
    this.watches = oracle
      .settingsOf()
      .map((setting) => ({ setting, boundaryS: 0, isMet: true, leftSinceS: 0 }));
  }

  /** A link keeps to half of a rate limit, and its plans come first. */
  calledForPass(by: Person): void {
    const { nowS } = this.world;
    const limit = this.world.fault('rate-limit');
    // Its first calls are what tell Autopilot of the limit.
    if (!limit || nowS - limit.fromS < 60) return;
    const calls = (this.callsAtS[by] = [
      ...this.callsAtS[by].filter((atS) => atS > nowS - 60),
      nowS,
    ]);
    if (this.isCalm && calls.length > limit.perMinute / 2)
      this.oracle.breach(
        'yields',
        `${by}'s passes made ${calls.length} of a minute's ${limit.perMinute} calls`,
      );
  }

  restored(): void {
    for (const watch of this.watches) {
      const { setting, byPass } = watch;
      if (!byPass) continue;
      setting.forgotten();
      watch.byPass = undefined;
      if (setting.value === true) this.forgotten.push({ room: setting.room, atS: this.world.nowS });
    }
  }

  judge(host: Host): void {
    const { world } = this;
    this.isCalm &&= [...world.faults].every(({ fault }) => fault === 'rate-limit');
    for (const watch of this.watches) {
      const { wish, isRight, value } = watch.setting;
      if (wish?.cause !== watch.cause)
        Object.assign(watch, { cause: wish?.cause, boundaryS: world.nowS, isMet: false });
      watch.isMet ||= isRight;
      if (wish?.isByPass && !wish.isOneTime)
        watch.byPass = { value: wish.value, fromS: world.nowS };
      else if (isRight && world.nowS - (watch.byPass?.fromS ?? 0) > 300) watch.byPass = undefined;
      if (isRight || value !== watch.byPass?.value || !host.isUp || world.fault('wrong-clock'))
        watch.leftSinceS = world.nowS;
      this.requireOnTime(watch);
      this.requireTold(watch, host);
    }
    this.requireWarned(host);
  }

  private requireOnTime({ setting, boundaryS, isMet, byPass }: Watch): void {
    if (isMet || !this.isPressed || !this.isCalm || this.touched.has(setting.room)) return;
    if (this.world.nowS - boundaryS <= ON_TIME_S + this.oracle.rateLimitNeedsS) return;
    const promise = byPass && !setting.wish?.isByPass ? 'returns' : 'yields';
    this.oracle.breach(promise, `${wrongText(setting)}, which was due at ${timeText(boundaryS)}`);
  }

  /** Whatever the fault, and whether or not a list has shown the mute. A mix runs out by itself. */
  private requireTold({ setting, leftSinceS, byPass }: Watch, { mails }: Host): void {
    if (byPass?.value !== true) return;
    if (this.world.nowS - Math.max(leftSinceS, setting.loggedAtS) <= NAMED_WITHIN_S) return;
    if (!mails.some(({ text, atS }) => atS >= byPass.fromS && text.includes(setting.room.title)))
      this.oracle.breach(
        'returns',
        `${wrongText(setting)} after a pass's mute, and nobody has mail`,
      );
  }

  private requireWarned({ mails }: Host): void {
    for (const { room, atS } of this.forgotten)
      if (
        this.world.nowS - atS > NAMED_WITHIN_S &&
        !mails.some((mail) => mail.atS >= atS && /pass.*muted/s.test(mail.text))
      )
        this.oracle.breach(
          'returns',
          `A restore left ${room.title} muted by a pass, and no mail warns of that`,
        );
  }
}
