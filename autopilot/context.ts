import type { Transport } from '../src/adapters/http/exchange';
import type { Brand, Config } from '../src/domain/shared/config';
import type { Clock } from '../src/ports/clock';
import type { ClockWatch } from './clock-watch';
import type { Mailer } from './delivery/mailer';
import type { Metrics } from './metrics';
import type { DailyBackups } from './storage/daily-backups';
import type { OutboxMessage, Try } from './storage/outbox';
import type { Storage } from './storage/storage';
import type { Vault } from './vault';

/** Fields are ids, counts and sentences of ours: never a body, a token or a password. */
export type Log = (
  level: 'info' | 'warn' | 'error',
  event: string,
  fields?: Record<string, string | number>,
) => void;

export type KeptDays = Record<'plays' | 'outages' | 'changes', number>;

/** What every part of Autopilot works with. */
export interface Context {
  /** The portal's, with an `apiBaseUrl` that is absolute. */
  config: Config;
  storage: Storage;
  /** Null but for a database in a folder. */
  backups: DailyBackups | null;
  /** New at each start. */
  instanceId: string;
  vault: Vault;
  clock: Clock;
  /** Milliseconds on a clock that nobody sets. */
  monotonicNow: () => number;
  clockWatch: ClockWatch;
  transport: Transport;
  pollMs: number;
  log: Log;
  metrics: Metrics;
  /** The brand that the portal wears at this host. */
  brandAt(hostname: string): Brand;
  /** Null where no mail server is set. */
  mailer: Mailer | null;
  webhookHosts: string[];
  /** Tries a message at once, ahead of any that wait. */
  sendNow(outgoing: OutboxMessage): Promise<Try>;
  keptDays: KeptDays;
  /** In a demo, the time up to which its history is made up. */
  madeUpUntilMs?: number;
}
