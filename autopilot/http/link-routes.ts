import { isoOf, type LinkState } from '../../src/domain/schedules/autopilot';
import { ownerKey } from '../../src/ports/store';
import { NO_ALERTS } from '../rules/recipients';
import type { Storage } from '../storage/storage';
import { ApiClient } from '../upstream/api-client';
import { linkBody } from './bodies';
import { invalid, parsed, Problem } from './problem';
import { notePortal, provedLink, wakeLinksOf, type Route, type Visit } from './route';

const MOST_ATTEMPTS = 5;

async function stateOf({ storage, caller, clock, madeUpUntilMs }: Visit): Promise<LinkState> {
  const link = await storage.links.of(caller.userId);
  const { seenAtMs, problem = null, rateLimit = null } = link?.health ?? {};
  return {
    status: link?.status ?? 'off',
    isProved: await storage.verifiedSessions.has(caller.tokenHash, caller.userId),
    timeZone: link?.timeZone ?? null,
    lastSeenAt: seenAtMs ? isoOf(seenAtMs) : null,
    problem,
    rateLimit,
    now: isoOf(clock.now()),
    ...(madeUpUntilMs && { madeUpUntil: isoOf(madeUpUntilMs) }),
  };
}

async function isPasswordOf(visit: Visit, password: string): Promise<boolean> {
  const { storage, caller, clock } = visit;
  const attempt = await storage.edit(({ verifiedSessions }) =>
    verifiedSessions.beginAttempt(caller.userId, clock.now(), MOST_ATTEMPTS),
  );
  if (!attempt)
    throw new Problem(
      429,
      `At most ${MOST_ATTEMPTS} wrong passwords are taken in a minute. Wait, and try again.`,
    );
  const api = new ApiClient(visit);
  let isWrong = false;
  try {
    isWrong =
      !(await api.signIn(caller.user.email, password)) ||
      ownerKey(await api.user()) !== caller.userId;
    return !isWrong;
  } finally {
    if (!isWrong) await storage.verifiedSessions.forgiveAttempt(attempt);
  }
}

export const linkRoutes: Route[] = [
  { endpoint: 'GET /link', handle: stateOf },
  {
    endpoint: 'PUT /link',
    async handle(visit) {
      const { storage, caller, vault, clock, log } = visit;
      const { password, timeZone } = parsed(linkBody, visit.body);
      // Not 401, which a client would take for the end of its own session.
      if (!(await isPasswordOf(visit, password)))
        throw invalid('password', 'That is not your password.');
      const { userId, user, tokenHash } = caller;
      await storage.edit(async (edited) => {
        await edited.links.put(
          { userId, email: user.email, sealedPassword: vault.seal(password, userId), timeZone },
          clock.now(),
        );
        await notePortal(visit, edited);
        await edited.verifiedSessions.add(tokenHash, userId, clock.now());
        await pokeOthers(edited, userId);
      });
      log('info', 'linked', { user: userId });
      return stateOf(visit);
    },
  },
  {
    endpoint: 'DELETE /link',
    status: 202,
    async handle(visit) {
      const link = await provedLink(visit);
      await visit.storage.edit(async (edited) => {
        if (link.status === 'refused') await edited.links.remove(link);
        if (link.status === 'on') await edited.links.setStatus(link, 'closing', visit.clock.now());
        await edited.outbox.cancelUnwanted(link.userId, { ...NO_ALERTS, linkMail: false });
        await pokeOthers(edited, link.userId);
      });
      visit.log('info', 'unlinked', { user: link.userId });
      return stateOf(visit);
    },
  },
];

/** A colleague's plan may give way to this user's, or take over from it. */
const pokeOthers = async (storage: Storage, userId: string) =>
  wakeLinksOf(storage, [
    ...new Set((await storage.plans.by(userId)).flatMap(({ plan }) => plan.players)),
  ]);
