import { describe, expect, it } from 'vitest';
import { personas } from '../personas';
import { useMock } from '../testing/harness';

const mock = useMock();
const SET_VOLUME = 'PATCH /location_zone_player/101';
const happyHour = {
  location_zone_player_id: 101,
  custom_playlist_id: 70012,
  use_cache: 'yes',
  loop: 0,
  playback_duration: 3600,
  should_shuffle: 0,
};

describe('left alone', () => {
  it('plays on and checks in through a week, while an offline player stands still', async () => {
    const manager = await mock.signIn();
    const offline = await manager.player('1/111');
    const now = Number((await mock.advance(7 * 86_400)).body.now);
    const { currentTrack, lastFive, lastCheckin } = await manager.player();

    expect(now - lastCheckin).toBeLessThanOrEqual(60);
    expect(now - (currentTrack?.playingAt ?? 0)).toBeLessThan(currentTrack?.duration ?? 0);
    expect(lastFive.map((track) => track.playingAt + track.duration)).toEqual(
      [currentTrack, ...lastFive.slice(0, 4)].map((track) => track?.playingAt),
    );
    expect(await manager.player('1/111')).toEqual(offline);
  });

  it('offers the first online player, or the one that is named', async () => {
    const manager = await mock.signIn();
    await mock.control('PATCH /players/1/101', { online: false });
    const first = async (query = '') =>
      (await manager.data(`GET /v3/player/first${query}`)).players;
    expect(await first()).toMatchObject({ locationZonePlayerId: 102 });
    expect(await first('?playerTypeId=3&foreignId=101')).toMatchObject({ playerType: 'Mobile' });
  });

  it('plays a given track at once, and never again', async () => {
    const manager = await mock.signIn();
    await mock.control('PATCH /players/1/101', { track: { title: '<b>', cover: null } });
    expect((await manager.player()).currentTrack).toMatchObject({ album: { cover: null } });
    await mock.control('PATCH /players/1/101', { nextTrack: true });
    expect((await manager.player()).lastFive[0]?.title).toBe('<b>');
  });
});

describe('commands', () => {
  it('take effect after a moment, and muting keeps the volume', async () => {
    const manager = await mock.signIn();
    await manager.data(SET_VOLUME, { volume: 60 });
    expect((await manager.player()).volume).toBe(87);
    await manager.data(SET_VOLUME, { mute: 1 });
    await mock.advance(2);
    expect(await manager.player()).toMatchObject({ volume: 60, clientDidSetMuted: true });
  });

  it.each([{ ignoresCommands: true }, { online: false }])('are lost on %o', async (change) => {
    const manager = await mock.signIn();
    await mock.control('PATCH /players/1/101', change);
    await manager.data(SET_VOLUME, { volume: 60 });
    await mock.control('PATCH /players/1/101', { online: true, ignoresCommands: false });
    await mock.advance(60);
    expect((await manager.player()).volume).toBe(87);
  });

  it('skip one track, however often they name it', async () => {
    const manager = await mock.signIn();
    const id = (await manager.player()).currentTrack?.id;
    await manager.data(`POST /track/skip/101/${id}`);
    await manager.data(`POST /track/skip/101/${id}`);
    await mock.advance(2);
    expect((await manager.player()).lastFive[0]?.id).toBe(id);
  });

  it('switch to a mix for its duration, then back to the daily one', async () => {
    const manager = await mock.signIn();
    await manager.data('POST /v3/station/switch', happyHour);
    await mock.advance(3500);
    expect((await manager.player()).currentCustomListId).toBe(70012);
    await mock.advance(400);
    expect((await manager.player()).currentPlaylistName).toBe('Daily Playlists');
  });

  it('start a player that had no list', async () => {
    const manager = await mock.signIn();
    const daily = { location_zone_player_id: 105, custom_playlist_id: 'auto' };
    await manager.data('POST /v3/station/switch', { ...happyHour, ...daily, playback_duration: 0 });
    await mock.advance(2);
    expect((await manager.player('1/105')).currentTrack).not.toBeNull();
  });

  it.each([{ custom_playlist_id: 70022 }, { loop: 1, playback_duration: 0 }])(
    'cannot switch with %o',
    async (change) => {
      const manager = await mock.signIn();
      const form = { ...happyHour, ...change };
      expect(await manager.status('POST /v3/station/switch', form)).toBe(422);
    },
  );

  it.each([
    [personas.basic.email, 'PATCH /location_zone_player/201'],
    [personas.manager.email, 'PATCH /location_zone_player/201'],
    [personas.manager.email, 'PATCH /location_zone_player/110'],
    [personas.manager.email, 'POST /track/skip/106/50001'],
  ])('are forbidden to %s: %s', async (email, request) => {
    expect(await (await mock.signIn(email)).status(request, { volume: 60 })).toBe(403);
  });
});
