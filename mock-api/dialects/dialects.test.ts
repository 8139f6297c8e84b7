import { expect, it } from 'vitest';
import { personas } from '../personas';
import { useMock } from '../testing/harness';

const mock = useMock();

it('tersely answers writes with every bare reply, and still carries them out', async () => {
  await mock.control('POST /reset', { dialect: 'terse' });
  const manager = await mock.signIn();
  const replies = [];
  for (const volume of [10, 20, 30, 40, 50, 60]) {
    replies.push((await manager.send('PATCH /location_zone_player/101', { volume })).body);
  }
  expect(replies.sort()).toEqual(['', '"ok"', '1', 'OK', 'null', 'true']);
  await mock.advance(2);
  expect(await manager.player()).toMatchObject({
    volume: '60',
    canSkip: '1',
    currentCustomListId: false,
    currentTrack: { votes: false, playingAt: expect.stringMatching(/^[\d-]{10} [\d:]{8}$/) },
  });
});

it('tersely pages its lists, in three ways', async () => {
  await mock.control('POST /reset', { dialect: 'terse' });
  const manager = await mock.signIn();
  const get = async (path) => (await manager.send(`GET ${path}`)).body;
  const lastPage = await get('/v3/player?page=3');
  expect([lastPage.meta.last_page, lastPage.data.players.length]).toEqual([3, 3]);
  expect((await get('/location_zone')).links.next).toBe(mock.url('/api/location_zone?page=2'));
  expect((await get('/whats_on')).next_page_url).toBe(mock.url('/api/whats_on?page=2'));
});

it('throttles each user at 60 requests a minute, and carries out nothing past that', async () => {
  await mock.control('POST /reset', { dialect: 'throttled' });
  const [manager, other] = [await mock.signIn(), await mock.signIn(personas.basic.email)];
  for (let count = 0; count < 60; count++) expect(await manager.status('GET /user')).toBe(200);
  const { status, headers } = await manager.send('PATCH /location_zone_player/101', { mute: 1 });
  expect([status, headers.get('X-RateLimit-Remaining')]).toEqual([429, '0']);
  expect(await other.status('GET /user')).toBe(200);
  await mock.advance(Number(headers.get('Retry-After')));
  expect((await manager.player()).clientDidSetMuted).toBe(false);
});
