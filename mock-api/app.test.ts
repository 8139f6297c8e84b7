import { describe, expect, it } from 'vitest';
import { personas } from './personas';
import { useMock } from './testing/harness';

const mock = useMock();
const read = async (path: string) => (await fetch(mock.url(path))).text();

describe('as middleware', () => {
  it('leaves other addresses, and /version.txt until one is published, to the host', async () => {
    expect(await read('/players')).toContain('Cannot GET /players');
    expect(await read('/version.txt')).toContain('Cannot GET /version.txt');
    await mock.control('POST /version', { version: '2.0.0' });
    expect(await read('/version.txt?timestamp=1')).toBe('2.0.0');
  });

  it('merges changes into the configuration until the next reset', async () => {
    const original = await read('/config.json');
    await mock.control('PATCH /config', { payment: { sandbox: false, scriptUrl: null } });
    const { payment } = JSON.parse(await read('/config.json'));
    expect(payment).toMatchObject({ sandbox: false, loginIds: { partner: 'demo-partner' } });
    expect(payment).not.toHaveProperty('scriptUrl');
    await mock.control('POST /reset');
    expect(await read('/config.json')).toBe(original);
  });

  it('serves every file that the configuration points to', async () => {
    const paths = (await read('/config.json')).match(/\/__mock\/[^"]+/g) ?? [];
    expect(paths.length).toBeGreaterThan(3);
    for (const path of paths) expect((await fetch(mock.url(path))).status, path).toBe(200);
  });

  it('shows live data through json-server, and lets nobody change it there', async () => {
    await mock.control('PATCH /players/1/101', { volume: 12 });
    expect((await mock.control('GET /db/players?volume=12')).body).toMatchObject([{ id: 1 }]);
    expect((await mock.control('GET /db/players?_limit=1')).body).toMatchObject([{ id: 1 }]);
    expect((await mock.control('DELETE /db/players/1')).status).toBe(404);
  });
});

describe('the seed', () => {
  const titles = async (options: object) => {
    await mock.control('POST /reset', options);
    return (await (await mock.signIn()).players()).map((player) => player.currentTrack?.title);
  };

  it('repeats for one seed and differs for another', async () => {
    const first = await titles({ seed: 7 });
    expect(await titles({ seed: 7 })).toEqual(first);
    expect(await titles({ seed: 8 })).not.toEqual(first);
  });

  it.each([1, 40])('dresses the manager as a company with %i locations', async (locations) => {
    await mock.control('POST /reset', { company: 'Harbor Coffee', locations });
    const players = await (await mock.signIn()).players();
    expect(new Set(players.map((player) => player.locationName)).size).toBe(locations);
    expect(players.every((player) => player.esTitle.startsWith('Harbor Coffee '))).toBe(true);
    expect(new Set(players.map((player) => player.playerTypeId)).size).toBe(4);
  });

  it('builds a fleet of 5,000 on first use, with one command id for each player', async () => {
    await mock.control('POST /reset', { fleetSize: 5000 });
    expect((await mock.control('GET /db/players?accountId=8')).body).toEqual([]);
    const fleet = await (await mock.signIn(personas.fleet.email)).players();
    const everyone = [...fleet, ...(await (await mock.signIn()).players())];
    const ids = new Set(everyone.map((player) => player.locationZonePlayerId ?? player.contactId));
    expect(fleet).toHaveLength(5000);
    expect(ids.size).toBe(everyone.length);
  });

  it('names a faulty option and keeps the data it had', async () => {
    const manager = await mock.signIn();
    const { status, body } = await mock.control('POST /reset', { fleetSize: 5001 });
    expect(status).toBe(400);
    expect(body.message).toContain('fleetSize');
    expect(await manager.status('GET /user')).toBe(200);
  });
});
