import type { Transport } from '../src/adapters/http/exchange';
import type { Config } from '../src/domain/shared/config';
import type { Clock } from '../src/ports/clock';
import type { Metrics } from './metrics';
import type { Storage } from './storage/storage';
import type { Vault } from './vault';

/** Fields are ids, counts and sentences of ours: never a body, a token or a password. */
export type Log = (
  level: 'info' | 'warn' | 'error',
  event: string,
  fields?: Record<string, string | number>,
) => void;

/** What every part of Autopilot works with. */
export interface Context {
  /** The portal's, with an `apiBaseUrl` that is absolute. */
  config: Config;
  storage: Storage;
  vault: Vault;
  clock: Clock;
  transport: Transport;
  pollMs: number;
  log: Log;
  metrics: Metrics;
}
