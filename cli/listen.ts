import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UsageError } from './usage-error';

/** Longer than the portal waits for a call. */
const CLOSING_PATIENCE_MS = 20_000;

const PORT_PROBLEMS: Record<string, string | undefined> = {
  EADDRINUSE: 'is in use',
  EACCES: 'needs privileges that you do not have',
};

/** Resolves to the port taken. `command` is how the user would ask for another. */
export async function listen(
  server: Server,
  { port, isShared }: { port: number; isShared: boolean },
  command: string,
  flag = '--port',
): Promise<number> {
  try {
    await once(server.listen(port, isShared ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    const problem = PORT_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    if (!problem) throw error;
    const other = port >= 1024 && port < 65_535 ? port + 1 : 8080;
    throw new UsageError(`Port ${port} ${problem}. Choose another: ${command} ${flag} ${other}`);
  }
  return (server.address() as AddressInfo).port;
}

/** Lets the calls in flight finish. Node alone would wait for their kept connections too. */
export async function closeServer(server: Server, patienceMs = CLOSING_PATIENCE_MS): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  const limit = setTimeout(() => server.closeAllConnections(), patienceMs);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(limit);
}
