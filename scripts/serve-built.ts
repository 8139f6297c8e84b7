import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { demoServer } from '../demo/laptop-server';
import type { MockOptions } from '../mock-api/options';

/** `dist/` and the mock, on a free loopback port. */
export async function serveBuilt(options?: MockOptions, siteDir = 'dist') {
  const server = demoServer(resolve(siteDir), options).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
