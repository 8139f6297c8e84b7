import { firstValueFrom as once } from 'rxjs';
import { expect, it } from 'vitest';
import { unfinishedSignups } from '../../domain/locations/location';
import { DAILY } from '../../domain/playback/mix';
import { durationsOf, playbackOf } from '../../domain/playback/mix-choices';
import { heardOn } from '../../domain/votes/vote-subject';
import { AccountApi } from '../../ports/account-api';
import { LocationsApi } from '../../ports/locations-api';
import { PlaybackApi } from '../../ports/playback-api';
import { PlayersApi } from '../../ports/players-api';
import { VotesApi } from '../../ports/votes-api';
import { liveMock } from '../../testing/live-app';

const mock = liveMock();

async function steering(typeId = 1, foreignId = '101') {
  const { root } = await mock.signedIn();
  const read = () => once(root.get(PlayersApi).one({ typeId, foreignId }));
  const readLater = async () => {
    await mock.control('POST', '/time', { advanceSeconds: 3 });
    return read();
  };
  return {
    player: await read(),
    readLater,
    playback: root.get(PlaybackApi),
    votes: root.get(VotesApi),
  };
}
const bodies = async (method, path) => (await mock.received(method, path)).map(({ body }) => body);

it('sets the volume, and mutes, one field at a time', async () => {
  const { player, playback, readLater } = await steering();
  await once(playback.send(player, { kind: 'volume', percent: 60 }));
  await once(playback.send(player, { kind: 'mute', muted: true }));
  expect(await bodies('PATCH', '/location_zone_player/101')).toEqual(['volume=60', 'mute=1']);
  expect(await readLater()).toMatchObject({ volume: 60, muted: true });
});

it('skips', async () => {
  const { player, playback, readLater } = await steering();
  await once(playback.skip(player, player.track.id));
  expect((await readLater()).lastFive[0].code).toBe(player.track.code);
});

it('switches to a mix, and back to daily', async () => {
  const { player, playback, readLater } = await steering();
  const [mix] = (await once(playback.mixes(player.zoneId))).rows;
  await once(
    playback.send(player, {
      kind: 'mix',
      playback: playbackOf(mix, player, durationsOf(mix).at(-1), false),
    }),
  );
  expect(await readLater()).toMatchObject({ mixId: mix.id, mixName: 'Sunday Brunch' });
  await once(playback.send(player, { kind: 'mix', playback: DAILY }));
  expect((await readLater()).mixId).toBeNull();
  expect(await bodies('POST', '/v3/station/switch')).toEqual([
    'location_zone_player_id=101&custom_playlist_id=70011&use_cache=yes&loop=1&playback_duration=0&should_shuffle=0',
    'location_zone_player_id=101&custom_playlist_id=auto&use_cache=yes&loop=0&playback_duration=0&should_shuffle=1',
  ]);
});

it.each([
  [1, '101', '/v3/vote/reason/1/101'],
  [3, '101', '/v3/vote/reason/3/101'],
  [4, '109', '/location_zone/vote/reason'],
])('votes and comments on a type %s player', async (typeId, foreignId, reasonPath) => {
  const { player, votes } = await steering(typeId, foreignId);
  const subject = heardOn(player, player.track);
  const held = async () =>
    (await once(votes.inZone(player.zoneId, [player.track.code, 'other']))).get(player.track.code);
  const [{ id: reasonId }] = (await once(votes.reasons())).leave.rows;

  await once(votes.vote(subject, 'leave'));
  await once(votes.saveNote(subject, { reasonId, comment: 'A & B' }));
  expect(await held()).toEqual({ vote: 'leave', reasonId, comment: 'A & B' });
  expect(await mock.received('POST', reasonPath)).toHaveLength(1);

  await once(votes.deleteNotePart(subject, 'reason'));
  await once(votes.saveNote(subject, { reasonId: null, comment: 'Later' }));
  await once(votes.vote(subject, 'neutral'));
  expect(await held()).toEqual({ vote: null, reasonId: null, comment: 'Later' });

  await once(votes.deleteNotePart(subject, 'comment'));
  await once(votes.vote(subject, 'remove'));
  expect(await held()).toBeUndefined();
});

it('reads the user, and matches zones to locations', async () => {
  const { root } = await mock.signedIn('demoSignup');
  const [user, players] = [
    await once(root.get(AccountApi).user()),
    await once(root.get(PlayersApi).all()),
  ];
  expect([...unfinishedSignups(user, players.rows)]).toEqual([['310', 12]]);
  expect((await once(root.get(LocationsApi).all())).rows).toMatchObject([
    { id: '310', zones: [{}] },
  ]);
});

it('takes "already logged in" as a sign-in without a token, and a reply without a user as none', async () => {
  const api = (await mock.app()).root.get(AccountApi);
  await mock.control('POST', '/faults', {
    kind: 'reply',
    status: 200,
    body: { code: 200, message: 'User is already logged in' },
  });
  expect(await once(api.signIn('a@example.com', 'x'))).toBeNull();
  expect((await mock.received('POST', '/login'))[0].headers['x-csrf-token']).toBeUndefined();
  await expect(once(api.user())).rejects.toMatchObject({ kind: 'unauthenticated' });
});
