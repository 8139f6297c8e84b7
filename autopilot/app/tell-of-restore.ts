import { DAY_MS } from '../../src/domain/shared/time-units';
import { giveWay } from '../chunks';
import type { Context } from '../context';
import { SUSPENDED_PASSES_MESSAGE } from '../rules/pass-messages';
import { restoredMessage, stoppedByRestoreMessage } from '../rules/restore-message';
import type { Link } from '../storage/links';
import { notify } from './notify';
import { leftRoomsOf } from './off-plan';
import { closeLink, startWaysBack } from './stop-steering';

const SHOWN_MS = 7 * DAY_MS;

const isStoppedByRestore = ({ status, health }: Link) =>
  status === 'refused' && health.stopCause === 'restored';

async function tell(edited: Context, userId: string): Promise<void> {
  const { storage, clock } = edited;
  const [restore, link] = [await storage.restores.of(userId), await storage.links.of(userId)];
  // Another instance may have been here first.
  if (restore?.toldAtMs !== null) return;
  await storage.restores.noteTold(userId, clock.now());
  if (!link || link.status === 'closing') return;
  if (await storage.passes.hasSuspended(userId))
    await notify(edited, link, SUSPENDED_PASSES_MESSAGE);
  if (!isStoppedByRestore(link))
    return notify(edited, link, restoredMessage(restore.backupAtMs, link.timeZone));
  // Until now it was dated by the backup, and an old stop no longer fails the status command.
  await storage.links.setStatus(link, 'refused', clock.now());
  await startWaysBack(edited, link);
  const held = await leftRoomsOf(storage, link);
  await notify(edited, link, stoppedByRestoreMessage(restore.backupAtMs, link.timeZone, held));
}

/** After an import, tells each linked user once how old the backup was. */
export async function tellOfRestore(context: Context): Promise<void> {
  for (const userId of await context.storage.restores.untoldUsers()) {
    await giveWay();
    const link = await context.storage.links.of(userId);
    if (link?.status === 'closing' && !link.sealedPassword) await closeLink(context, link);
    await context.storage.edit((storage) => tell({ ...context, storage }, userId));
  }
}

/** The backup's time, for a week and for as long as the link has stopped because of it. */
export async function shownRestoreMs({ storage, clock }: Context, link: Link) {
  const restore = await storage.restores.of(link.userId);
  const isRecent = clock.now() - (restore?.toldAtMs ?? Infinity) < SHOWN_MS;
  return isRecent || isStoppedByRestore(link) ? restore?.backupAtMs : undefined;
}
