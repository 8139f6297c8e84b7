import { firstValueFrom } from 'rxjs';
import { expect, it } from 'vitest';
import { readLink } from '../../contract/autopilot/link';
import { causeOf } from '../../domain/shared/failure';
import { Credentials } from '../../ports/credentials';
import { Session } from '../../services/account/session';
import { testRoot } from '../../testing/test-app';
import { autopilot } from '../../wiring/features/autopilot';
import { AutopilotHttp } from './autopilot-http';

const refusal = () => Response.json({ message: 'Unauthenticated.' }, { status: 401 });

/** What becomes of a call that Autopilot turns away, when the API gives this answer about the user. */
async function turnedAway(apiReply) {
  const { root } = testRoot({
    config: { apiBaseUrl: 'http://localhost/api', autopilotUrl: '/autopilot' },
    transport: { fetch: async (url) => (url.includes('/autopilot/') ? refusal() : apiReply()) },
  });
  root.get(Credentials).save({ accessToken: 'token', refreshToken: null, expiresAt: null });
  const session = root.get(Session);
  autopilot.bind(root);
  const cause = await firstValueFrom(root.get(AutopilotHttp).call(readLink)).catch(causeOf);
  return [session.state$.value.status, cause];
}

it('ends a sign-in that has expired, as any other call does', async () => {
  expect(await turnedAway(refusal)).toEqual(['expired', 'You are no longer signed in.']);
});

it('keeps a sign-in that the API still takes', async () => {
  const user = () => Response.json({ data: { id: 7, email: 'a@example.com' } });
  expect(await turnedAway(user)).toEqual(['signed-in', 'Autopilot could not check your sign-in.']);
});
