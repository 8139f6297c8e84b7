import { expect, it } from 'vitest';
import { causeWithServersWords } from '../../domain/shared/failure';
import { AccountApi } from '../../ports/account-api';
import { clientFor, json } from '../../testing/canned-replies';

function ask(call, body, status) {
  const { root, start } = clientFor(() => json(body, status));
  return start(call(root.get(AccountApi)));
}

it.each([
  [3, true],
  ['yes', true],
  [[{ id: 1 }], true],
  [[], false],
  ['0', false],
  [null, false],
])('reads has_samples of %j as %s', async (has_samples, hasSamples) => {
  const { value } = await ask((api) => api.user(), { id: 1, email: 'a@b.c', has_samples });
  expect(value).toMatchObject({ hasSamples });
});

it.each([[[]], [null], [{ theme: 'dark' }]])(
  'finds what is flat beside data of %j',
  async (data) => {
    const user = await ask((api) => api.user(), { data, id: 1, email: 'a@b.c' });
    const tokens = await ask((api) => api.signIn('a', 'b'), { data, access_token: 'new' });
    expect([user.value.email, tokens.value.accessToken]).toEqual(['a@b.c', 'new']);
  },
);

it.each([[null], [[]], [{ data: null }], [{ user: null }]])(
  'takes %j for no user',
  async (body) => {
    expect((await ask((api) => api.user(), body)).failure.kind).toBe('unauthenticated');
  },
);

it.each([
  [500, { message: 'Too weak.' }, 'The server had a problem (error 500). Too weak.'],
  [422, { message: ['Too weak.', 'Too short.'] }, 'Too weak. Too short.'],
  [400, { message: { password: ['Too weak.'], email: 'Taken.' } }, 'Too weak. Taken.'],
  [200, { error: { password: ['Too weak.'] } }, 'Too weak.'],
  [422, { password: ['Too weak.'] }, 'Too weak.'],
  [200, { password: ['Too weak.'] }, 'Too weak.'],
  [400, 'Too weak.', 'Too weak.'],
  [422, { message: 'Too weak.', errors: { password: ['Too weak.'] } }, 'Too weak.'],
])("gives the server's words for a forced reset answered %s %j", async (status, body, said) => {
  const { failure } = await ask((api) => api.completeForcedReset('1', {}), body, status);
  expect(causeWithServersWords(failure)).toBe(said);
});
