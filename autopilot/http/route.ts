import { isItOnly } from '../../src/domain/account/user';
import type { Caller } from '../access/callers';
import type { Context } from '../context';
import type { Reader } from '../storage/access-periods';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
import { Problem } from './problem';

export interface Visit extends Context {
  caller: Caller;
  body: unknown;
  query: unknown;
  id: string;
  /** The portal's, where a browser has said. */
  origin: string | null;
  /** Autopilot's own, as the caller reached it. */
  ownOrigin: string;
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
  if (!(await storage.verifiedSessions.has(caller.tokenHash, caller.userId)))
    throw new Problem(403, 'Enter your password once for this sign-in.', { code: 'not-proved' });
  return link;
}

/** The same, for work that runs through it. */
export async function workingLink(visit: Visit): Promise<Link> {
  const link = await provedLink(visit);
  if (link.status !== 'on')
    throw new Problem(409, 'Turn Autopilot on again first.', { code: 'no-link' });
  return link;
}

export function requireSteerer({ caller }: Visit): void {
  if (isItOnly(caller.user)) throw new Problem(403, 'This account can look, and cannot steer.');
}

/** The same, for a change to what players do. */
export function steeringLink(visit: Visit): Promise<Link> {
  requireSteerer(visit);
  return workingLink(visit);
}

/** Mail links to the portal that its reader uses. A script has none, and leaves a known one alone. */
export async function notePortal(
  { origin, ownOrigin, caller }: Visit,
  { links }: Storage,
): Promise<void> {
  await links.setPortal(
    caller.userId,
    origin ?? ((await links.of(caller.userId))?.portal || ownOrigin),
  );
}

/** One page of a log, of which `read` gives a part. */
export async function paged<Row>(
  page: number,
  read: (skip: number, most: number) => Promise<Row[]>,
  size = 100,
) {
  const rows = await read((page - 1) * size, size + 1);
  return { rows: rows.slice(0, size), nextPage: rows.length > size ? page + 1 : null };
}

/** The caller's players, or the one that they name. */
export async function readerOf({ caller }: Visit, player?: string): Promise<Reader> {
  const mine = await caller.owning(player ? [player] : []);
  return { userId: caller.userId, players: player ? [player] : [...mine.keys()] };
}

/** Wakes every link that plans or holds any of these players. */
export async function wakeLinksOf(
  { plans, settingStates, links }: Storage,
  players: string[],
): Promise<void> {
  const authors = (await plans.over(players)).map(({ author }) => author);
  await links.wake([
    ...new Set([...authors, ...(await settingStates.of(players)).map(({ link }) => link)]),
  ]);
}
