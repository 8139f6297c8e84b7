import { isItOnly } from '../../src/domain/account/user';
import type { Context } from '../context';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
import type { Caller } from './callers';
import { Problem } from './problem';

export interface Visit extends Context {
  caller: Caller;
  body: unknown;
  query: unknown;
  id: string;
}

export interface Route {
  /** As `PUT /link`. */
  endpoint: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
  status?: number;
  handle(visit: Visit): Promise<object | void>;
}

export async function requireLink({ storage, caller }: Visit): Promise<Link> {
  const link = await storage.links.of(caller.userId);
  if (!link) throw new Problem(409, 'Turn Autopilot on first.', { code: 'no-link' });
  return link;
}

/** The caller's link. A franchise portal's token needs no password, so a token alone must not drive a stored one. */
export async function provedLink(visit: Visit): Promise<Link> {
  const { storage, caller } = visit;
  const link = await requireLink(visit);
  if (!(await storage.proofs.has(caller.tokenHash, caller.userId)))
    throw new Problem(403, 'Enter your password once for this sign-in.', { code: 'not-proved' });
  return link;
}

/** The same, for a change to what players do. */
export async function steeringLink(visit: Visit): Promise<Link> {
  if (isItOnly(visit.caller.user))
    throw new Problem(403, 'This account can look, and cannot steer.');
  const link = await provedLink(visit);
  if (link.status !== 'on')
    throw new Problem(409, 'Turn Autopilot on again first.', { code: 'no-link' });
  return link;
}

/** Wakes every link that plans or holds any of these players. */
export async function pokeLinksOf(
  { plans, holds, links }: Storage,
  players: string[],
): Promise<void> {
  const authors = (await plans.over(players)).map(({ author }) => author);
  await links.poke([
    ...new Set([...authors, ...(await holds.of(players)).map(({ link }) => link)]),
  ]);
}
