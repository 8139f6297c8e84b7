import { ZONE_DATA_VERSION } from '../../src/domain/schedules/zone-data';
import type { Context } from '../context';
import { Refusal } from '../refusal';

export async function checkHealth({
  storage,
}: Context): Promise<{ status: 'ok'; zoneData: string }> {
  await storage.ping().catch(() => {
    throw new Refusal('unavailable', 'The database does not answer.');
  });
  return { status: 'ok', zoneData: ZONE_DATA_VERSION };
}

export async function readMetrics({ storage, metrics, clock }: Context): Promise<string> {
  const offPlanCount = await storage.settingStates.offPlanCount(clock.now());
  return metrics.text(await storage.links.all(), offPlanCount, clock.now());
}
