import { describe, expect, it } from 'vitest';
import { DEMO_PASSWORD, fleetStoreOwner, personas, storeOwners } from '../personas';
import { useMock } from '../testing/harness';

const mock = useMock();
const { email } = personas.manager;
const newPassword = { password: 'Fresh-pass2!', password_confirmation: 'Fresh-pass2!' };

describe('signing in', () => {
  it.each([
    [personas.basic.email, { service_options: [], has_samples: false }],
    [personas.it.email, { service_options: [{ service_option_id: 16 }] }],
    [personas.forcedReset.email, { force_password_reset: 1 }],
    [personas.chain.email, { isJimmyJohns: true }],
    [personas.demoSignup.email, { demo_signup_zones: [{ demo_signup_status_id: 12 }] }],
  ])('knows %s', async (address, user) => {
    expect((await (await mock.signIn(address)).send('GET /user')).body).toMatchObject(user);
  });

  it('refuses a wrong password', async () => {
    const form = { email, password: `${DEMO_PASSWORD} ` };
    expect(await (await mock.visitor()).status('POST /login', form)).toBe(401);
  });

  it('gives no new token to a user who is already in', async () => {
    const manager = await mock.signIn();
    const { body } = await manager.send('POST /login', { email, password: DEMO_PASSWORD });
    expect(body).toEqual({ code: 200, success: 1, message: 'User is already logged in' });
  });

  it('ends one session at sign-out, and all of them on expiry', async () => {
    const [first, second] = [await mock.signIn(), await mock.signIn()];
    await first.send('POST /logout');
    expect([await first.status('GET /user'), await second.status('GET /user')]).toEqual([401, 200]);
    await mock.control('POST /sessions/expire');
    expect((await second.send('GET /user')).body).toEqual({ message: 'Unauthenticated.' });
  });

  it.each([
    [storeOwners.oneStore, 1],
    [storeOwners.manyStores, 14],
    [storeOwners.noStores, 0],
    [fleetStoreOwner, 451],
  ])('lets in store owner %#, with their stores', async (owner, count) => {
    await mock.control('POST /reset', { fleetSize: 451 });
    const client = await mock.visitor();
    const form = { email: owner.email, store_number: owner.storeNumber };
    const { body } = await client.send('POST /login/player', form);
    client.headers.set('Authorization', `Bearer ${body.access_token}`);
    expect((await client.data('GET /location?include_associated=1')).locations).toHaveLength(count);
  });

  it('refuses a store number that lost its zeros', async () => {
    const form = { email: storeOwners.oneStore.email, store_number: 42 };
    expect((await (await mock.visitor()).send('POST /login/player', form)).body.error).toBe(1);
  });
});

describe('new passwords', () => {
  async function resetForm() {
    await (await mock.visitor()).data('POST /password/email', { email });
    const { body } = await mock.control<{ emails: { link: string }[] }>('GET /inbox');
    const token = body.emails[0]?.link.replace(mock.url('/password/reset/'), '') ?? '';
    return { email, token, ...newPassword };
  }

  it('does not blame the link for an unknown address', async () => {
    const form = { ...(await resetForm()), email: 'nobody@example.com' };
    const { body } = await (await mock.visitor()).send('POST /password/reset', form);
    expect(body.message).toBe('No user has that email address.');
  });

  it('takes a reset link once', async () => {
    const [form, visitor] = [await resetForm(), await mock.visitor()];
    expect(await visitor.status('POST /password/reset', { ...form, password: 'weak' })).toBe(422);
    expect(await visitor.status('POST /password/reset', form)).toBe(200);
    expect(await visitor.status('POST /password/reset', form)).toBe(422);
    expect(await visitor.status('POST /login', { email, password: form.password })).toBe(200);
  });

  it('refuses a link after an hour', async () => {
    const form = await resetForm();
    await mock.advance(3601);
    expect(await (await mock.visitor()).status('POST /password/reset', form)).toBe(422);
  });

  it('lifts a forced reset, for that user only', async () => {
    const user = await mock.signIn(personas.forcedReset.email);
    const name = { first_name: 'Ada', last_name: 'Reed' };
    const form = { ...name, email: personas.forcedReset.email, ...newPassword };
    expect(await user.status('PUT /user/1', form)).toBe(403);
    expect(await user.status('PUT /user/4', { ...form, password_confirmation: 'x' })).toBe(422);
    await user.data('PUT /user/4', form);
    expect((await user.send('GET /user')).body).toMatchObject({ ...name, force_password_reset: 0 });
  });
});
