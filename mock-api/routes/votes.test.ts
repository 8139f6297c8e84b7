import { expect, it } from 'vitest';
import { personas } from '../personas';
import { useMock, type Client } from '../testing/harness';

const mock = useMock();
const TRACK = 'TRK50001';
const love = (station_code: string) => ({
  station_code,
  track_code: TRACK,
  override_vote_type: 'positive',
});
const votesIn = async (client: Client, zoneId: number) =>
  (await client.data(`GET /v3/votes/zone/${zoneId}?trackCode[]=${TRACK}`)).votes;

it("keeps a station's vote in its own zone", async () => {
  const manager = await mock.signIn();
  await manager.data('POST /station/vote', love('STN7001'));
  expect(await votesIn(manager, 7001)).toMatchObject({ [TRACK]: { vote: 1 } });
  expect(await votesIn(manager, 7002)).toEqual([]);
  await manager.data(`DELETE /station/vote/STN7001/${TRACK}`);
  expect(await votesIn(manager, 7001)).toEqual([]);
});

it('saves and deletes a reason and a comment separately', async () => {
  const manager = await mock.signIn();
  const form = { trackCode: TRACK, voteReasonId: 2, comment: 'More' };
  await manager.data('POST /v3/vote/reason/3/101', form);
  await manager.data(`DELETE /v3/vote/comment/3/101/${TRACK}`);
  expect(await votesIn(manager, 7008)).toEqual({
    [TRACK]: { vote: null, voteReasonId: 2, comment: null },
  });
  await manager.data(`DELETE /v3/vote/reason/3/101/${TRACK}`);
  expect(await votesIn(manager, 7008)).toEqual([]);
});

it('takes the WSL calls from WSL players, and from no others', async () => {
  const manager = await mock.signIn();
  const wslComment = (id: number) =>
    manager.status('POST /location_zone/vote/comment', {
      location_zone_player_id: id,
      track_code: TRACK,
      comment: 'Hi',
    });
  expect([await wslComment(109), await wslComment(101)]).toEqual([200, 422]);
  expect(await votesIn(manager, 7009)).toMatchObject({ [TRACK]: { comment: 'Hi' } });
  expect(await manager.status(`DELETE /v3/vote/comment/4/109/${TRACK}`)).toBe(422);
});

it('refuses a comment past 2,000 characters', async () => {
  const manager = await mock.signIn();
  const send = (length: number) =>
    manager.status('POST /v3/vote/comment/1/101', {
      trackCode: TRACK,
      comment: 'a'.repeat(length),
    });
  expect([await send(2000), await send(2001)]).toEqual([200, 422]);
});

it("refuses a vote without canVote, or on another account's station", async () => {
  const manager = await mock.signIn();
  expect(await manager.status('POST /station/vote', love('STN7006'))).toBe(403);
  expect(await manager.status('POST /station/vote', love('STN7014'))).toBe(403);
});

it('keeps sample votes for each account', async () => {
  const [manager, other] = [await mock.signIn(), await mock.signIn(personas.noPlayers.email)];
  await manager.data('POST /station/vote', love('weekend-soul'));
  expect((await manager.data('GET /sample_playlists/weekend-soul')).votes).toEqual({
    [TRACK]: { override_type_id: 1, comment: null, vote_reason_id: null },
  });
  expect((await other.data('GET /sample_playlists/weekend-soul')).votes).toEqual([]);
});
