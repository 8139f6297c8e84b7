import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createMock } from './app';

export interface RunningMock {
  /** The origin, with no trailing slash. The API is under `/api`. */
  url: string;
  close(): Promise<void>;
}

export async function startMock(...setup: Parameters<typeof createMock>): Promise<RunningMock> {
  const server = createMock(...setup).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}`,
    async close() {
      server.close();
      // A request left hanging on purpose would otherwise keep the server open.
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
