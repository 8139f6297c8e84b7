import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { DemoSettings } from './demo-flags';
import { UsageError } from './usage-error';

const PORT_PROBLEMS: Record<string, string | undefined> = {
  EADDRINUSE: 'is in use',
  EACCES: 'needs privileges that you do not have',
};

/** Resolves to the port taken. `command` is how the user would ask for another. */
export async function listen(
  server: Server,
  { port, isShared }: Pick<DemoSettings, 'port' | 'isShared'>,
  command: string,
): Promise<number> {
  try {
    await once(server.listen(port, isShared ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    const problem = PORT_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    if (!problem) throw error;
    const other = port >= 1024 && port < 65_535 ? port + 1 : 8080;
    throw new UsageError(`Port ${port} ${problem}. Choose another: ${command} --port ${other}`);
  }
  return (server.address() as AddressInfo).port;
}
