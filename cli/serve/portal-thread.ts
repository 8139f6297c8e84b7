// The public port has this thread to itself, so that no visitor waits while Autopilot works or writes.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { serverFor } from '../../autopilot/http/server';
import { closeServer, listen } from '../listen';
import { log } from '../log';
import { UsageError } from '../usage-error';
import { portalApp } from './app';
import type { PortalOrder, PortalStart } from './start-portal';

if (!parentPort) throw new Error('This file is a thread of roomtone serve.');
const { address, api, ...parts } = workerData as PortalOrder;
const server = serverFor(portalApp({ ...parts, api: new URL(api), log }));

const start: PortalStart = await listen(server, address, 'roomtone serve').then(
  (port) => ({ port }),
  (error: unknown) => {
    if (error instanceof UsageError) return { problem: error.message };
    throw error;
  },
);
// This thread keeps no state, so one call that it cannot pass on must not end the others, or Autopilot.
process.on('uncaughtException', ({ code, name }: NodeJS.ErrnoException) =>
  log('error', 'call-failed', { cause: code ?? name }),
);
parentPort.postMessage(start);
await once(parentPort, 'message');
await closeServer(server);
process.exit();
