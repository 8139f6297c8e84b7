import type { Health } from '../../src/contract/autopilot/link';
import { ZONE_DATA_VERSION } from '../../src/domain/schedules/zone-data';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import { DiskError } from '../storage/storage-error';

const unusable = (problem: string) =>
  new Refusal('unavailable', `The database cannot be used. ${problem}`);

/** For a request that the database's disk has failed. */
export const diskRefusalIn = (error: unknown): Refusal | null =>
  error instanceof DiskError ? unusable(error.problem) : null;

export async function checkHealth({ storage, backups }: Context): Promise<Health> {
  const problem = await storage.check().catch(() => {
    throw new Refusal('unavailable', 'The database does not answer.');
  });
  if (problem) throw unusable(problem);
  // A monitor that restarted the process for this would stop the schedules and cure nothing.
  const warning = backups?.problem && `The daily backup has failed. ${backups.problem}`;
  return { status: 'ok', zoneData: ZONE_DATA_VERSION, ...(warning && { warning }) };
}

export async function readMetrics({ storage, metrics, clock }: Context): Promise<string> {
  const offPlanCount = await storage.settingStates.offPlanCount(clock.now());
  return metrics.text(await storage.links.all(), offPlanCount, clock.now());
}
