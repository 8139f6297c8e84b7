import { START_MS, ZONE, type Fault, type Person } from './scenario';

type FaultOf<Name> = Fault & { fault: Name };

interface Timer {
  atS: number;
  fire(): void;
}

/** True time, the faults that are on, and the trace. */
export class World {
  nowS = 0;
  readonly faults = new Set<Fault>();
  readonly trace: string[] = [];
  private timers: Timer[] = [];

  get nowMs(): number {
    return START_MS + Math.round(this.nowS * 1000);
  }

  /** What the clock of Autopilot's machine shows. */
  get machineMs(): number {
    return this.nowMs + (this.fault('wrong-clock')?.byS ?? 0) * 1000;
  }

  /** On that clock, in a scenario's seconds. */
  get machineS(): number {
    return (this.machineMs - START_MS) / 1000;
  }

  get nextTimerS(): number {
    return this.timers[0]?.atS ?? Infinity;
  }

  faultsOf<Name extends Fault['fault']>(name: Name, room?: number): FaultOf<Name>[] {
    return [...this.faults].filter(
      (one): one is FaultOf<Name> => one.fault === name && (one.room ?? room) === room,
    );
  }

  fault<Name extends Fault['fault']>(name: Name, room?: number): FaultOf<Name> | undefined {
    return this.faults.size ? this.faultsOf(name, room)[0] : undefined;
  }

  /** What keeps a room out of this person's list. */
  lackOf(person: Person, room: number): Fault | undefined {
    return (
      this.fault('unlisted', room) ??
      (person === 'bob' ? this.fault('bob-lacks-room', room) : undefined)
    );
  }

  /** Gives the way to call it off. */
  at(atS: number, fire: () => void): () => void {
    const timer = { atS, fire };
    const later = this.timers.findIndex((other) => other.atS > atS);
    this.timers.splice(later < 0 ? this.timers.length : later, 0, timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  fireDue(): void {
    while (this.nextTimerS <= this.nowS) this.timers.shift()?.fire();
  }

  note(text: string): void {
    this.trace.push(`${timeText(this.nowS)}  ${text}`);
  }
}

/** In the stores, as `2027-01-04T23:00:00`. */
export const wallTime = (atS: number): string =>
  new Date(START_MS + ZONE.offsetMs + atS * 1000).toISOString().slice(0, 19);

export const timeText = (atS: number): string => wallTime(atS).slice(11);

export const detailsText = (details: object): string =>
  JSON.stringify(details).replace(/["{}]/g, '').replaceAll(',', ' ');
