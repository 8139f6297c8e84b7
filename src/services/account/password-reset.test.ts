import { expect, it } from 'vitest';
import { AccountApi } from '../../ports/account-api';
import { workspaceWith } from '../../testing/test-app';
import { PasswordReset } from './password-reset';
import { Session } from './session';

it('signs out whoever was signed in, so that the login is shown next', () => {
  const { root, clock } = workspaceWith();
  const session = root.get(Session);
  new PasswordReset(root.get(AccountApi), session)
    .complete('link', { email: 'b@example.com' })
    .subscribe();
  clock.advance();
  expect(session.state$.value.status).toBe('signed-out');
});
