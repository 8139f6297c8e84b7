import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { hostedDemo } from '../demo/hosted/server';

const TEAM_KEY = 'the key of a test team';

/** `dist/` as a hosted demo, on a free loopback port. */
export async function serveHosted(sandboxes: number) {
  const demo = hostedDemo({
    siteDir: resolve('dist'),
    teamKey: TEAM_KEY,
    secret: TEAM_KEY,
    limits: { sandboxes, perAddress: 100, perMinute: 100, idleMinutes: 30 },
  });
  const server = demo.app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    key: TEAM_KEY,
    close() {
      server.close().closeAllConnections();
      return demo.close();
    },
  };
}
