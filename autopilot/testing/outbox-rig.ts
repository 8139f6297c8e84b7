import { Subject } from 'rxjs';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { createAutopilot } from '../autopilot';
import type { Context } from '../context';
import { outboxMessageOf } from '../delivery/deliver';
import { apiOutageMessage } from '../rules/messages';
import { Vault } from '../vault';
import { newStorage } from './database';

export const PORTAL = 'https://portal.example.com';
const NOTICE = apiOutageMessage(0, 'UTC', 'The API is down.');
const vault = new Vault('a secret for tests alone');

/** Instances of Autopilot over one outbox, with no link and no API. Time passes only when it is told to. */
export async function outboxRig(given: Partial<Context>) {
  const storage = await newStorage();
  const passed$ = new Subject<0>();
  let nowMs = Date.parse('2027-01-04T00:00Z');
  const setup = {
    config: parseConfig({ apiBaseUrl: 'http://api.invalid' }, ''),
    clock: { now: () => nowMs, after: () => passed$ },
    storage,
    vault,
    log() {},
    ...given,
  };
  return {
    storage,
    newInstance: () => createAutopilot(setup).supervisor,
    /** It also ends every wait on the clock. */
    pass(ms: number) {
      nowMs += ms;
      passed$.next(0);
    },
    add(recipient: string, message = NOTICE, userId = '1') {
      const link = { userId, email: `${userId}@example.com`, portal: PORTAL };
      return storage.outbox.add(outboxMessageOf(link, recipient, message, nowMs), nowMs);
    },
    deliveries: (userId = '1') => storage.outbox.log(userId, nowMs, 0, 100),
  };
}
