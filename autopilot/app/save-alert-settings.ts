import type { AlertSettings } from '../../src/domain/history/alerts';
import type { StoredAlerts } from '../storage/alert-rows';
import type { Storage } from '../storage/storage';

/** Inside an edit. What waits for a recipient that they drop is cancelled. */
export async function saveSettings(
  { alerts, outbox }: Storage,
  userId: string,
  stored: StoredAlerts,
  settings: AlertSettings,
): Promise<void> {
  await alerts.put(userId, { ...stored, settings, revision: stored.revision + 1 });
  await outbox.cancelUnwanted(userId, settings);
}
