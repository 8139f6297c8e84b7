import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { UsageError } from '../usage-error';
import type { SiteSettings } from './flags';

export interface PortalOrder extends Omit<SiteSettings, 'api'> {
  api: string;
  siteDir: string;
  autopilotPort: number | null;
  address: { port: number; isShared: boolean };
}

export type PortalStart = { port: number } | { problem: string };

/** Resolves once its thread listens. */
export async function startPortal(order: PortalOrder) {
  const thread = new Worker(new URL('portal-thread.js', import.meta.url), { workerData: order });
  const [start] = (await once(thread, 'message')) as [PortalStart];
  if ('problem' in start) throw new UsageError(start.problem);
  return {
    port: start.port,
    async stop(): Promise<void> {
      thread.postMessage('stop');
      await once(thread, 'exit');
    },
  };
}
