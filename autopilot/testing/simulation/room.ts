import { DAILY, type Kind, type Quirk, type Scenario, type Value } from './scenario';
import type { World } from './world';

const TITLES = ['Patio', 'Lobby', 'Cellar'];
const STORES = ['Harbour', 'Market', 'Station'];
const CHECKIN_EVERY_S = 60;
const OBEYS_IN_S = 1.5;
/** Not the steps that Autopilot takes it to have, and never a whole step from them. */
const OWN_STEP = 7;

export interface Command {
  kind: Kind;
  value: Value;
  /** Of a mix that ends by itself. */
  lastsS?: number;
}

/** What the API says of a room. Null cannot be read. */
export type Report = Record<Kind, Value | null> & { checkinS: number };

/** A player, as it really is. */
export class Room {
  readonly key: string;
  readonly store: number;
  readonly storeName: string;
  readonly name: string;
  readonly title: string;
  readonly sound: Record<Kind, Value>;
  /** When each setting was last changed by a command of Autopilot's. */
  readonly obeyedAtS: Record<Kind, number> = { mute: -1, volume: -1, mix: -1 };
  checkinS = 0;
  private told: Record<Kind, Value>;
  private readonly quirks: Quirk[];
  private readonly queue: (Command & { dueS: number })[] = [];
  private cancelMixEnd = () => {};

  constructor(
    private readonly world: World,
    readonly index: number,
    { volume, quirks, store = index, name = TITLES[index] ?? '' }: Scenario['rooms'][number],
  ) {
    [this.key, this.name, this.quirks] = [`1-${index + 1}`, name, quirks];
    [this.store, this.storeName] = [store, STORES[store] ?? ''];
    this.title = `${this.storeName} - ${name}`;
    this.sound = { mute: false, volume: this.rounded(volume), mix: DAILY };
    this.told = { ...this.sound };
    const beat = () => {
      this.checkIn();
      world.at(world.nowS + CHECKIN_EVERY_S, beat);
    };
    world.at(7 + 19 * index, beat);
  }

  has(quirk: Quirk): boolean {
    return this.quirks.includes(quirk);
  }

  get isOnline(): boolean {
    return !this.world.fault('offline', this.index) && !this.world.fault('restart', this.index);
  }

  get takesCommands(): boolean {
    const isReached = this.isOnline || this.has('queues-while-offline');
    return isReached && !this.world.fault('ignores', this.index);
  }

  /** It has no volume to speak of while it is muted. */
  get isAtZero(): boolean {
    return !!this.sound.mute && (this.has('shows-zero-when-muted') || this.has('stays-at-zero'));
  }

  /** Commands are carried out in the order in which they came. */
  receive(command: Command): void {
    const { world } = this;
    const dueS = world.nowS + (world.fault('slow', this.index)?.byS ?? OBEYS_IN_S);
    this.queue.push({ ...command, dueS });
    world.at(dueS, () => this.obey());
  }

  set({ kind, value, lastsS }: Command, cause: string): void {
    const { world, sound } = this;
    if (kind === 'mute' && value && !sound.mute && this.has('stays-at-zero')) sound.volume = 0;
    sound[kind] = typeof value === 'number' ? this.rounded(value) : value;
    world.note(`${this.title}: ${kind} is ${sound[kind]} (${cause})`);
    if (kind === 'mix') this.cancelMixEnd();
    if (lastsS)
      this.cancelMixEnd = world.at(world.nowS + lastsS, () =>
        this.set({ kind, value: DAILY }, 'the mix ran out'),
      );
    if (!this.has('reports-late') && this.world.nowS - this.checkinS <= CHECKIN_EVERY_S)
      this.tell();
  }

  report(): Report {
    const { mute, volume, mix } = this.told;
    const report: Report = {
      mute: mute && !this.has('hides-mute'),
      volume: mute && this.has('shows-zero-when-muted') ? 0 : volume,
      mix,
      checkinS: this.checkinS,
    };
    for (const { kind } of this.world.faultsOf('unreadable', this.index)) report[kind] = null;
    return report;
  }

  private rounded(volume: number): number {
    return this.has('rounds') ? Math.min(Math.round(volume / OWN_STEP) * OWN_STEP, 100) : volume;
  }

  private obey(): void {
    for (let next; this.isOnline && (next = this.queue[0]) && next.dueS <= this.world.nowS;) {
      const was = this.sound[next.kind];
      this.queue.shift();
      this.set(next, 'Autopilot');
      if (this.sound[next.kind] !== was) this.obeyedAtS[next.kind] = this.world.nowS;
    }
  }

  private tell(): void {
    if (this.isOnline && !this.world.fault('frozen-report', this.index))
      this.told = { ...this.sound };
  }

  private checkIn(): void {
    if (!this.isOnline) return;
    this.checkinS = this.world.nowS;
    this.tell();
    this.obey();
  }
}

export const keysOf = (some: number[], rooms: Room[]): string[] =>
  some.flatMap((index) => rooms[index]?.key ?? []);
