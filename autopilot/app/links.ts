import type { LinkState } from '../../src/contract/autopilot/link';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { isVerified, noLink, type LinkedRequest, type RequestContext } from '../access/authorize';
import { requirePassword } from '../access/passwords';
import { linkProblemOf } from '../rules/link-problem';
import { NO_ALERTS } from '../rules/recipients';
import type { Storage } from '../storage/storage';
import { leftRoomsOf } from './off-plan';
import { tellOfStoppedPlans } from './plan-notices';
import { requireTimeZone } from './set-hours';
import { closeLink, startWaysBack } from './stop-steering';
import { shownRestoreMs } from './tell-of-restore';
import { wakeLinksOf } from './wake-links';

export async function readLink(request: RequestContext): Promise<LinkState> {
  const { storage, caller, clock, mailer, madeUpUntilMs } = request;
  const link = await storage.links.of(caller.userId);
  const { seenAtMs, rateLimit = null } = link?.health ?? {};
  const restoredMs = link && (await shownRestoreMs(request, link));
  return {
    status: link?.status ?? 'off',
    isProved: await isVerified(request),
    timeZone: link?.timeZone ?? null,
    lastSeenAt: seenAtMs ? isoOf(seenAtMs) : null,
    problem: link ? linkProblemOf(link) : null,
    leftRooms: link && link.status !== 'on' ? await leftRoomsOf(storage, link) : [],
    rateLimit,
    canMail: mailer !== null,
    now: isoOf(clock.now()),
    ...(restoredMs && { restoredFrom: isoOf(restoredMs) }),
    ...(madeUpUntilMs && { madeUpUntil: isoOf(madeUpUntilMs) }),
  };
}

/** Mail links to the portal that its reader uses. A script has none, and leaves a known one alone. */
export async function notePortal(
  { origin, ownOrigin, caller }: RequestContext,
  { links }: Storage,
): Promise<void> {
  await links.setPortal(
    caller.userId,
    origin ?? ((await links.of(caller.userId))?.portal || ownOrigin),
  );
}

/** A colleague's plan may give way to this user's, or take over from it. */
const wakeColleagues = async (storage: Storage, userId: string) =>
  wakeLinksOf(
    storage,
    (await storage.accessPeriods.of(userId)).map(({ player }) => player),
  );

function putLink(
  { caller: { userId, user }, vault, clock }: RequestContext,
  { links }: Storage,
  password: string,
  timeZone: string,
): Promise<void> {
  const sealedPassword = vault.seal(password, userId);
  return links.put({ userId, email: user.email, sealedPassword, timeZone }, clock.now());
}

export async function turnOn(
  request: RequestContext,
  { password, timeZone }: { password: string; timeZone: string },
): Promise<LinkState> {
  const { storage, caller, clock, log } = request;
  requireTimeZone(timeZone);
  await requirePassword(request, password);
  await storage.edit(async (edited) => {
    await putLink(request, edited, password, timeZone);
    await notePortal(request, edited);
    await edited.verifiedSessions.add(caller.tokenHash, caller.userId, clock.now());
    await wakeColleagues(edited, caller.userId);
  });
  log('info', 'linked', { user: caller.userId });
  return readLink(request);
}

export async function provePassword(request: RequestContext, password: string): Promise<LinkState> {
  const { storage, caller, vault, clock } = request;
  async function workingLink({ links }: Storage) {
    const link = await links.of(caller.userId);
    // One that is closing can be stopped at once, from a later sign-in too.
    if (!link || link.status === 'refused') throw noLink(!link);
    return link;
  }
  await workingLink(storage);
  await requirePassword(request, password);
  await storage.edit(async (edited) => {
    const link = await workingLink(edited);
    // The user has changed it, and the link's next sign-in would be refused.
    if (link.status === 'on' && vault.open(link) !== password)
      await putLink(request, edited, password, link.timeZone);
    await notePortal(request, edited);
    await edited.verifiedSessions.add(caller.tokenHash, caller.userId, clock.now());
  });
  return readLink(request);
}

export async function turnOff(request: LinkedRequest, isNow: boolean): Promise<LinkState> {
  const { storage, link, clockWatch, log } = request;
  await storage.edit(async (edited) => {
    if (link.status === 'refused') await edited.links.remove(link);
    if (link.status === 'on') {
      await edited.links.setStatus(link, 'closing', clockWatch.steadyNow());
      await startWaysBack({ ...request, storage: edited }, link);
      await tellOfStoppedPlans({ ...request, storage: edited }, link);
    }
    await edited.outbox.cancelUnwanted(link.userId, { ...NO_ALERTS, linkMail: false });
    await wakeColleagues(edited, link.userId);
  });
  if (isNow && link.status !== 'refused') await closeLink(request, link);
  log('info', 'unlinked', { user: link.userId });
  return readLink(request);
}
