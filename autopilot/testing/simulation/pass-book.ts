import type { Pass, Person, Value } from './scenario';

/** A pass as Autopilot should have it. */
export interface PassEntry extends Pass {
  id: string;
  /** The one that works, unless the pass is closed. */
  token: string;
  isRevoked?: boolean;
  isSuspended?: boolean;
}

/** A pass's mute or mix, timed by the clock of Autopilot's machine. */
export interface PassRun {
  serial: number;
  room: number;
  kind: 'mute' | 'mix';
  value: Value;
  by: Person;
  fromS: number;
  toS: number;
  /** A manager has muted the room too, so its end unmutes nothing. */
  isKept?: boolean;
}

type Setting = Pick<PassRun, 'room' | 'kind'>;

const isIn = (a: Setting, b: Setting) => a.room === b.room && a.kind === b.kind;

/** The oracle's own copy of the passes, and of the mutes and mixes that they were granted. */
export class PassBook {
  /** By name. */
  entries = new Map<string, PassEntry>();
  runs: PassRun[] = [];
  private serial = 0;
  private backup = { entries: this.entries, runs: this.runs };

  runIn(setting: Setting, atS: number): PassRun | undefined {
    return this.runs.find((run) => isIn(run, setting) && run.fromS <= atS && atS < run.toS);
  }

  /** It takes the place of any other pass's. */
  start(run: Omit<PassRun, 'serial'>): void {
    this.end(run, run.fromS);
    this.runs.push({ ...run, serial: ++this.serial });
  }

  end(setting: Setting, atS: number): void {
    this.runs = this.runs.filter((run) => !isIn(run, setting) || run.toS <= atS);
  }

  makeBackup(): void {
    this.backup = structuredClone({ entries: this.entries, runs: this.runs });
  }

  restore(): void {
    ({ entries: this.entries, runs: this.runs } = this.backup);
    for (const entry of this.entries.values()) entry.isSuspended = true;
  }
}
