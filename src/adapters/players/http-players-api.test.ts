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
