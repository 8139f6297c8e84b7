import type { Visit } from '../http/call';
import type { Received } from './tables';

export function receive({ world, account }: Visit, ledger: Received[], fields: Received['fields']) {
  const row = {
    id: ledger.length + 1,
    receivedAt: world.clock.date().toISOString(),
    from: account?.email ?? null,
    fields,
  };
  ledger.push(row);
  return row;
}
