import { asFailure, Failure } from '../../src/domain/shared/failure';
import { ownerKey } from '../../src/ports/store';
import { invalid, Refusal } from '../refusal';
import { ApiClient } from '../upstream/api-client';
import type { RequestContext } from './authorize';

const MOST_ATTEMPTS = 5;

/** Refuses unless the API signs the caller in with this password. */
export async function requirePassword(request: RequestContext, password: string): Promise<void> {
  const { storage, caller, clock } = request;
  const attempt = await storage.edit(({ verifiedSessions }) =>
    verifiedSessions.beginAttempt(caller.userId, clock.now(), MOST_ATTEMPTS),
  );
  if (!attempt)
    throw new Refusal(
      'too-often',
      `That was ${MOST_ATTEMPTS} wrong passwords in a minute. Wait a minute, and try again.`,
    );
  const api = new ApiClient(request);
  let isWrong = false;
  try {
    isWrong = !(await api.signIn(caller.user.email, password));
    if (!isWrong && ownerKey(await api.user()) !== caller.userId) throw new Failure('bad-reply');
  } catch (error) {
    // This sign-in is Autopilot's own, and its end is not the end of the caller's.
    throw asFailure(error).kind === 'unauthenticated' ? new Failure('bad-reply') : error;
  } finally {
    if (!isWrong) await storage.verifiedSessions.forgiveAttempt(attempt);
  }
  // Not unauthenticated, which a client would take for the end of its own session.
  if (isWrong) throw invalid('password', 'That is not your password.');
}
