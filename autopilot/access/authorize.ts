import type { Access } from '../../src/contract/autopilot/route';
import { isItOnly, mayChangeVolume, seesLastFive, type User } from '../../src/domain/account/user';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import type { Link } from '../storage/links';
import type { Caller } from './callers';

/** What a use of Autopilot works with, once its caller has been let in. */
export interface RequestContext extends Context {
  caller: Caller;
  /** The portal's, where a browser has said. */
  origin: string | null;
  /** Autopilot's own, as the caller reached it. */
  ownOrigin: string;
}

export interface LinkedRequest extends RequestContext {
  link: Link;
}

export type LinkedAccess = 'verified' | 'linked' | 'steer';

export const noLink = (isOff: boolean): Refusal =>
  new Refusal('conflict', `Turn Autopilot on ${isOff ? 'first' : 'again first'}.`, {
    reason: 'no-link',
  });

export const isVerified = ({ storage, caller }: RequestContext): Promise<boolean> =>
  storage.verifiedSessions.has(caller.tokenHash, caller.userId);

/** Enforces a route's access. Gives the caller's link, where that is part of it. */
export async function authorize(
  request: RequestContext,
  access: Access,
): Promise<Link | undefined> {
  const { user, userId } = request.caller;
  if (access === 'pass') throw new Refusal('forbidden', 'This route needs a pass as its token.');
  if (access === 'plays' && !seesLastFive(user))
    throw new Refusal(
      'forbidden',
      'Play history needs the “Last 5 Tracks” option, which this account lacks.',
    );
  if ((access === 'log' || access === 'steer') && isItOnly(user))
    throw new Refusal('forbidden', 'This account cannot change the music.');
  if (access === 'public' || access === 'user' || access === 'plays' || access === 'log')
    return undefined;

  const link = await request.storage.links.of(userId);
  if (!link) throw noLink(true);
  // A franchise portal's token needs no password, so a token alone must change nothing that is stored.
  if (!(await isVerified(request)))
    throw new Refusal('forbidden', 'Enter your password to make this change.', {
      reason: 'not-proved',
    });
  if (access !== 'verified' && link.status !== 'on') throw noLink(false);
  return link;
}

/** `field` names what sets a volume or a mute, if anything does. */
export const volumeRefusal = (user: User, field: string | undefined): Refusal | null =>
  field && !mayChangeVolume(user)
    ? new Refusal('forbidden', 'This account cannot change the volume, or mute.', { field })
    : null;

export function requireVolumeOption(user: User, field: string | undefined): void {
  const refusal = volumeRefusal(user, field);
  if (refusal) throw refusal;
}
