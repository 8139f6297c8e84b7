import { describe, expect, it } from 'vitest';
import { personas } from '../personas';
import { useMock } from '../testing/harness';

const mock = useMock();
const stage = async (query = '') => (await mock.control(`GET /stage${query}`)).body;
const read = async (path: string) => (await fetch(mock.url(path))).text();

describe('the page', () => {
  it('is served with every file that it names, with or without the last slash', async () => {
    const page = await read('/__mock/');
    expect(await read('/__mock')).toBe(page);
    const files = page.match(/\/__mock\/panel\/[^"]+/g) ?? [];
    expect(files).toHaveLength(2);
    for (const file of files) expect((await fetch(mock.url(file))).status, file).toBe(200);
  });

  it('answers 404 for a file that it does not have', async () => {
    expect((await mock.control('GET /panel/none.js')).status).toBe(404);
  });
});

describe('the stage', () => {
  it('takes the network down and brings it back', async () => {
    const manager = await mock.signIn();
    await mock.control('PATCH /stage', { network: 'down' });
    expect(await stage()).toMatchObject({ network: 'down' });
    await expect(manager.status('GET /user')).rejects.toThrow();
    await mock.control('PATCH /stage', { network: 'normal' });
    expect(await manager.status('GET /user')).toBe(200);
  });

  it('fails every other read on a patchy network, and no write', async () => {
    const manager = await mock.signIn();
    await mock.control('PATCH /stage', { network: 'patchy' });
    expect([await manager.status('GET /user'), await manager.status('GET /user')]).toEqual([
      200, 503,
    ]);
    expect(await manager.status('POST /logout')).toBe(200);
  });

  it('does not call a fault that a test set up a normal network', async () => {
    await mock.control('POST /faults', { kind: 500, path: '/user' });
    expect(await stage()).toMatchObject({ network: null });
  });

  it('gives every host the chosen brand, and can go back', async () => {
    const original = await read('/config.json');
    await mock.control('PATCH /stage', { brand: 'partner' });
    expect(JSON.parse(await read('/config.json')).brands).toMatchObject([
      { id: 'partner', hosts: [] },
    ]);
    expect(await stage()).toMatchObject({ brand: 'partner' });
    await mock.control('PATCH /stage', { brand: 'default' });
    expect(await read('/config.json')).toBe(original);
  });

  it('names an unknown brand or network', async () => {
    for (const key of ['brand', 'network']) {
      const { status, body } = await mock.control('PATCH /stage', { [key]: 'other' });
      expect([status, body.message]).toEqual([400, expect.stringContaining(key)]);
    }
  });

  it('lists a page of a large account, and finds the rest by name', async () => {
    const fleet = `?email=${personas.fleet.email}`;
    const all = await stage(fleet);
    expect([all.playerCount, all.players.length]).toEqual([2000, 20]);
    expect((await stage(`${fleet}&search=MARKET+1999,`)).players).toMatchObject([
      { path: '1/101999', online: true },
    ]);
  });
});

it.each([
  ['a night of sleep', 1, 9 * 3600],
  ['a day of running', 24, 3600],
])('still has players online and playing after %s', async (_, looks, seconds) => {
  const manager = await mock.signIn();
  let now = 0;
  let players = await manager.players();
  for (let look = 0; look < looks; look++) {
    now = Number((await mock.advance(seconds)).body.now);
    players = await manager.players();
  }
  expect(players.filter(({ lastCheckin }) => now - lastCheckin <= 900)).toHaveLength(11);
  const { playingAt, duration } = players[0].currentTrack;
  expect(now - playingAt).toBeLessThanOrEqual(duration);
});
