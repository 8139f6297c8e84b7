import type { Context } from '../context';
import { Refusal } from '../refusal';

export async function checkHealth({ storage }: Context): Promise<{ status: 'ok' }> {
  await storage.ping().catch(() => {
    throw new Refusal('unavailable', 'The database does not answer.');
  });
  return { status: 'ok' };
}

export const readMetrics = async ({ storage, metrics, clock }: Context): Promise<string> =>
  metrics.text(await storage.links.all(), clock.now());
