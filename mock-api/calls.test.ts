import { describe, expect, it } from 'vitest';
import { personas } from './personas';
import { useMock, type Client } from './testing/harness';

const mock = useMock();

describe('a location', () => {
  async function detailsOf(client: Client, locationId: number) {
    const { location } = await client.data<{ location: Record<string, string> }>(
      `GET /location/${locationId}`,
    );
    const { id, store_number, demo_signup_status_id, ...details } = location;
    return details;
  }

  it('passes a new name on to its players', async () => {
    const manager = await mock.signIn();
    await manager.data('PUT /location/301', { ...(await detailsOf(manager, 301)), name: 'Pier 9' });
    expect((await manager.player()).esTitle).toBe('Pier 9 - Dining Room');
  });

  it.each([
    { phone: '12', contact_email: 'ada' },
    { state: '' },
    { name: 'Juniper & Rye Midtown' },
  ])('names the faulty fields in %o', async (faulty) => {
    const manager = await mock.signIn();
    const form = { ...(await detailsOf(manager, 301)), ...faulty };
    const { body } = await manager.send<{ errors: object }>('PUT /location/301', form);
    expect(Object.keys(body.errors)).toEqual(Object.keys(faulty));
  });

  it.each([
    ['demo', { start_date: '2031-03-01' }, 4],
    ['skip_demo', {}, 16],
  ])('leaves the demo sign-up through %s', async (lastStep, form, finalStatus) => {
    const user = await mock.signIn(personas.demoSignup.email);
    const status = async () => (await user.player('1/501')).demoSignupStatusId;
    await user.data('PUT /location/310', await detailsOf(user, 310));
    expect(await status()).toBe(13);
    await user.data('POST /location/310/demo_signup/existing_new', { sound_system: 'new' });
    await user.data('PUT /location/310', await detailsOf(user, 310));
    expect(await status()).toBe(14);
    await user.data(`POST /location/310/demo_signup/${lastStep}`, form);
    expect(await status()).toBe(finalStatus);
    expect((await user.send('GET /user')).body.demo_signup_zones).toEqual([]);
    expect(await user.status(`POST /location/310/demo_signup/${lastStep}`, form)).toBe(409);
  });
});

describe('creative', () => {
  const zone = '/creative/location_zone';

  it('saves a brief for one zone', async () => {
    const manager = await mock.signIn();
    const energy = { energy_morning: 'low', energy_afternoon: 'low', energy_evening: 'high' };
    const form = { atmosphere: 'Calm', 'genres[]': 'Jazz', allow_explicit: 1, ...energy };
    await manager.data(`PUT ${zone}/7001/brief`, form);
    expect(await manager.data(`GET ${zone}/7001/brief`)).toMatchObject({
      brief: { atmosphere: 'Calm', genres: ['Jazz'], allow_explicit: 1, avoid: '' },
    });
    expect((await manager.data(`GET ${zone}/7002/brief`)).brief).toHaveProperty('updated_at', null);
  });

  it('takes only a web address for a website', async () => {
    const manager = await mock.signIn();
    const form = { music_source: 'zone', player_position: 'bottom_bar', enabled: 1 };
    const save = (url: string) => manager.status(`PUT ${zone}/7001/website`, { ...form, url });
    expect([await save('https://example.com'), await save('ftp://a.b')]).toEqual([200, 422]);
  });
});

it('serves each document as the type and size that its entry gives', async () => {
  const manager = await mock.signIn();
  const { documents } = await manager.data<{
    documents: { id: number; size: number; mime_type: string }[];
  }>('GET /document');
  expect(documents).toHaveLength(5);
  for (const { id, size, mime_type } of documents) {
    const file = await (await manager.fetch(`GET /document/${id}/file`)).blob();
    expect([file.type, file.size]).toEqual([mime_type, size]);
    expect(mime_type).toContain((await file.slice(1, 4).text()).toLowerCase());
  }
});

it('keeps documents and creative from an account without them', async () => {
  const basic = await mock.signIn(personas.basic.email);
  expect(await basic.status('GET /document/1/file')).toBe(403);
  expect(await basic.status('GET /creative/location_zone/7014/brief')).toBe(403);
});

it("files a support request about one of the account's own players", async () => {
  const manager = await mock.signIn();
  const form = { subject: 'Silent', message: 'No sound', email: 'a@b.c', player_type_id: 1 };
  const about = (id: number) =>
    manager.status('POST /support_request', { ...form, player_foreign_id: id });
  expect([await about(111), await about(201)]).toEqual([200, 403]);
  expect((await mock.control('GET /inbox')).body.supportRequests).toMatchObject([
    { from: personas.manager.email, fields: { subject: 'Silent', player_foreign_id: 111 } },
  ]);
});
