// The router alone: the rest of json-server reads files that the packaged command lacks.
import jsonRouter from 'json-server/lib/server/router/index.js';
import { Clock } from './clock';
import { seedFleet } from './data/fleet';
import { seedTables } from './data/seed';
import type { Account, Tables } from './data/tables';
import type { Fault } from './http/faults';
import type { LoggedRequest } from './http/request-log';
import type { Settings } from './options';
import { personas } from './personas';

/** Everything that a reset throws away. */
export class World {
  readonly clock = new Clock();
  readonly database;

  readonly rateWindows = new Map<unknown, { endsAt: number; count: number }>();
  requests: LoggedRequest[] = [];
  faults: Fault[] = [];
  /** The mail of the Autopilot that runs beside this mock. */
  letters: Record<'id' | 'to' | 'subject' | 'text' | 'html' | 'sentAt', string>[] = [];
  configChanges: Record<string, unknown>[] = [];
  publishedVersion: string | null = null;
  audioIgnoresRange = false;
  /** Set by the Autopilot that runs beside this mock: when its next step is, in epoch seconds. */
  nextChangeAt: ((accountId?: number) => Promise<number | null>) | null = null;
  private fleetIsSeeded = false;

  constructor(readonly settings: Settings) {
    this.database = jsonRouter(seedTables(settings, this.clock.now()));
  }

  get tables(): Tables {
    return this.database.db.getState();
  }

  accountByEmail(email: string): Account | undefined {
    const account = this.tables.accounts.find((row) => row.email === email.toLowerCase());
    if (account?.email === personas.fleet.email && !this.fleetIsSeeded) {
      // Thousands of rows that most runs never look at would slow down every reset.
      this.fleetIsSeeded = true;
      seedFleet(this.tables, account, this.settings, this.clock.now());
    }
    return account;
  }
}
