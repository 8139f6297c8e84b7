import { firstValueFrom } from 'rxjs';
import { expect, it } from 'vitest';
import { isOnline, playerKey, playerState } from '../../domain/players/player';
import { PlayersApi } from '../../ports/players-api';
import { liveMock } from '../../testing/live-app';

const mock = liveMock();
const playersApi = async () => (await mock.signedIn()).root.get(PlayersApi);

it('reads the first player with its track and history', async () => {
  const player = await firstValueFrom((await playersApi()).first(null));
  expect(player).toMatchObject({
    typeId: 1,
    foreignId: '101',
    model: '05/08',
    volume: 87,
    mixId: null,
    stationCode: 'STN7001',
  });
  expect(player.track.durationS).toBeGreaterThan(100);
  expect(player.lastFive).toHaveLength(5);
});

it('tells players with the same id apart, and addresses commands by the right id', async () => {
  const api = await playersApi();
  expect(await firstValueFrom(api.one({ typeId: 3, foreignId: '101' }))).toMatchObject({
    zonePlayerId: '108',
  });
  expect(await firstValueFrom(api.first({ typeId: 4, foreignId: '109' }))).toMatchObject({
    zonePlayerId: '109',
  });
});

it.each([0, 3 * 3600])(
  'finds the same players online with the clocks %s s apart',
  async (advanceSeconds) => {
    await mock.control('POST', '/time', { advanceSeconds });
    const { rows: players } = await firstValueFrom((await playersApi()).all());
    expect(players.filter((player) => !isOnline(player)).map(playerKey)).toEqual([
      '1-111',
      '2-112',
    ]);
    expect(players.map(playerState).slice(-3)).toEqual(['offline', 'shut-down', 'pending']);
  },
);

it.each([
  ['first', [1000, 2000]],
  ['last', [2000, 1000]],
  ['first, without a check-in', [null, 2000]],
])('goes by the latest check-in where a stale twin comes %s', async (_, checkins) => {
  const row = (id, lastCheckin) => ({ playerTypeId: 1, locationZonePlayerId: id, lastCheckin });
  const api = await playersApi();
  const body = { data: [row(1, checkins[0]), row(2, 500), row(1, checkins[1])] };
  await mock.control('POST', '/faults', { path: '/v3/player', kind: 'reply', status: 200, body });
  const { rows } = await firstValueFrom(api.all());
  const single = [api.first(null), api.one({ typeId: 1, foreignId: '1' })];
  expect(
    [...rows, ...(await Promise.all(single.map((player$) => firstValueFrom(player$))))].map(
      ({ lastCheckin }) => lastCheckin,
    ),
  ).toEqual([2000, 500, 2000, 2000]);
});
