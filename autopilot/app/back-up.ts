import type { Context } from '../context';

/** Makes today's backup if there is none, and tells the operator how that went. */
export async function backUp(
  { backups, clock, log, metrics }: Context,
  stop: AbortSignal,
): Promise<void> {
  try {
    const file = await backups?.makeIfDue(clock.now(), stop);
    if (!file) return;
    metrics.count('backups_total', 'status="made"');
    log('info', 'backed-up', { file });
  } catch (error) {
    metrics.count('backups_total', 'status="failed"');
    log('error', 'backup-failed', { cause: (error as Error).message });
  }
}
