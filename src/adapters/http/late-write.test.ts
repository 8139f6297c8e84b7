import { expect, it, vi } from 'vitest';
import { testRoot } from '../../testing/test-app';
import { HttpClient } from './http-client';
import { StoredCredentials } from './stored-credentials';

it('does not send a waiting write again under the next account', async () => {
  const fetch = vi.fn(async () => new Response('{}', { status: 429 }));
  const { root, clock } = testRoot({ transport: { fetch } });
  function signIn(accessToken) {
    root.get(StoredCredentials).save({ accessToken });
    root.get(StoredCredentials).saveCsrfToken('csrf');
  }
  const error = vi.fn();
  signIn('first');
  root.get(HttpClient).write('POST', '/support_request').subscribe({ error });
  await new Promise((resolve) => setImmediate(resolve));
  signIn('second');
  clock.advance(1000);
  expect(fetch).toHaveBeenCalledOnce();
  expect(error.mock.calls).toMatchObject([[{ kind: 'unauthenticated' }]]);
});
