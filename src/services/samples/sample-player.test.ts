import { describe, expect, it } from 'vitest';
import { publishRelease } from '../../testing/release';
import { aPlaylist, samplesWith, someTracks } from '../../testing/samples/sample-app';
import { Scope } from '../shared/scope';

function playing(changes = {}, count = 8) {
  const app = samplesWith({ tracks: someTracks(count) });
  app.player.play(aPlaylist(changes), app.tracks);
  app.audio.report();
  return app;
}

describe('the queue', () => {
  it('holds nothing until there is a track to play', () => {
    const { player, audio } = samplesWith();
    player.play(aPlaylist(), []);
    player.shuffle(aPlaylist(), []);
    player.toggle();
    expect(player.playback$.value).toBeNull();
    expect(audio.loads).toEqual([]);
  });

  it('loads, plays, and only then fetches the next track and counts the play', () => {
    const { player, audio, tracks, status, plays } = samplesWith();
    player.play(aPlaylist(), tracks, 2);
    expect([status(), audio.preloaded, plays]).toEqual(['buffering', null, []]);
    audio.report();
    expect([status(), audio.preloaded, plays]).toEqual(['playing', '3.mp3', ['jazz/T2']]);

    player.toggle();
    expect([status(), audio.sounding()]).toEqual(['paused', []]);
    player.toggle();
    audio.report();
    expect([audio.sounding(), plays]).toEqual([['2.mp3'], ['jazz/T2']]);
  });

  it('stops after 15 tracks, and waits at the first', () => {
    const { audio, status, plays } = playing({}, 20);
    for (let ended = 0; ended < 15; ended++) {
      audio.report();
      audio.report({ status: 'ended' });
    }
    expect(plays).toHaveLength(15);
    expect([status(), audio.sounding(), audio.loads.at(-1)]).toEqual(['paused', [], ['0.mp3', 0]]);
  });

  it('plays one track after five quick skips', () => {
    const { player, audio, status, plays } = playing();
    for (let press = 0; press < 5; press++) player.skip();
    audio.report();
    expect([status(), audio.sounding()]).toEqual(['playing', ['5.mp3']]);
    expect(plays).toEqual(['jazz/T0', 'jazz/T5']);
  });

  it('cannot be skipped through unless the sample is interactive', () => {
    const { player, audio } = playing({ isInteractive: false });
    player.skip();
    player.jumpTo(3);
    player.previous();
    expect(audio.loads).toHaveLength(1);
  });

  it('goes back to the start of the track first, then to the one before', () => {
    const { player, audio } = playing();
    player.jumpTo(3);
    audio.report({ positionS: 20 });
    player.previous();
    expect(audio.loads.at(-1)).toEqual(['3.mp3', 0]);
    player.previous();
    expect(audio.sounding()).toEqual(['2.mp3']);
  });

  it('stays silent when a paused track is dragged to its end', () => {
    const { player, audio, status } = playing();
    player.pause();
    player.seek(999);
    audio.report({ status: 'ended' });
    expect([audio.seeks, status(), audio.sounding()]).toEqual([[180], 'paused', []]);
  });

  it('falls silent at sign-out', () => {
    const { audio, controls, get } = playing();
    get(Scope).end();
    expect([audio.held.size, audio.preloaded, controls.shown]).toEqual([0, null, null]);
  });
});

describe('a short clip', () => {
  it('jumps to 30 s at 1 s, and moves on at 40 s, track after track', () => {
    const { audio } = playing({ playsClips: true, isInteractive: false });
    for (const positionS of [0.8, 1.1, 30, 39.9, 40.1, 1.2]) audio.report({ positionS });
    expect([audio.seeks, audio.sounding()]).toEqual([[30, 30], ['1.mp3']]);
  });

  it.each([
    ['cannot seek', 0, []],
    ['restarts at the seek', 180, [30]],
  ])('does not loop where the host %s', (_, seekableToS, seeks) => {
    const { audio } = playing({ playsClips: true });
    for (const positionS of [1.1, 0, 1.1, 20, 40]) audio.report({ positionS, seekableToS });
    expect([audio.seeks, audio.sounding()]).toEqual([seeks, ['1.mp3']]);
  });

  it('lets a 20 s track end by itself', () => {
    const { audio } = playing({ playsClips: true });
    audio.report({ positionS: 2, durationS: 20, seekableToS: 20 });
    audio.report({ status: 'ended' });
    expect([audio.seeks, audio.sounding()]).toEqual([[], ['1.mp3']]);
  });

  it('is not made of a full track', () => {
    const { audio } = playing();
    for (const positionS of [1.1, 41]) audio.report({ positionS });
    expect([audio.seeks, audio.sounding()]).toEqual([[], ['0.mp3']]);
  });
});

describe('trouble', () => {
  it('is paused, and stays so, when the browser refuses to start', () => {
    const { player, audio, tracks, status, clock, plays } = samplesWith();
    player.play(aPlaylist(), tracks);
    audio.report({ status: 'paused' });
    clock.advance(60_000);
    expect([status(), plays]).toEqual(['paused', []]);
  });

  it('stays on a broken track, and tries again from where it broke', () => {
    const { player, audio, status, clock } = playing();
    audio.report({ positionS: 70 });
    audio.report({ fault: 'interrupted' });
    clock.advance(60_000);
    expect(player.playback$.value).toMatchObject({ status: 'error', fault: 'interrupted' });
    expect(audio.loads).toHaveLength(1);

    player.toggle();
    expect([status(), player.playback$.value.fault]).toEqual(['buffering', null]);
    expect([audio.loads.at(-1), audio.sounding()]).toEqual([['0.mp3', 70], ['0.mp3']]);
  });

  it('lets a broken track be passed in any sample', () => {
    const { player, audio } = playing({ isInteractive: false });
    audio.report({ fault: 'unplayable' });
    player.skip();
    expect(audio.sounding()).toEqual(['1.mp3']);
  });

  it('gives each track 30 s to arrive', () => {
    const { player, audio, status, clock } = playing();
    player.skip();
    clock.advance(20_000);
    player.skip();
    clock.advance(29_999);
    expect(status()).toBe('buffering');
    clock.advance(1);
    expect([player.playback$.value.fault, audio.sounding()]).toEqual(['timeout', []]);
  });
});

describe('the media keys', () => {
  it('steer the player, and the lock screen follows', () => {
    const { controls, audio } = playing();
    controls.keys.pause();
    expect(controls.shown).toEqual({ title: 'Title 0', album: 'Jazz', isRunning: false });
    controls.keys.play();
    controls.keys.seek(12);
    expect([audio.sounding(), controls.progress.positionS]).toEqual([['0.mp3'], 12]);
    controls.keys.next();
    expect(controls.shown).toEqual({ title: 'Title 1', album: 'Jazz', isRunning: true });
    controls.keys.previous();
    expect(audio.sounding()).toEqual(['0.mp3']);
  });

  it('offer no skip that the bar does not', () => {
    const { controls } = playing({ isInteractive: false });
    expect(controls.keys).toMatchObject({ next: undefined, previous: undefined });
  });
});

describe('a queue that began at row 10', () => {
  function atLastRow() {
    const app = samplesWith({ tracks: someTracks(10) });
    app.player.play(aPlaylist(), app.tracks, 9);
    app.audio.report();
    return { ...app, code: () => app.player.playback$.value.queue.current.code };
  }

  it('waits at the top of the playlist once it has ended', () => {
    const { audio, code, status } = atLastRow();
    audio.report({ status: 'ended' });
    expect([code(), status()]).toEqual(['T0', 'paused']);
  });

  it('goes back to row 9', () => {
    const { player, code } = atLastRow();
    player.previous();
    expect(code()).toBe('T8');
  });
});

it('tells other tabs when it starts, and pauses when one of them does', () => {
  const { store, status } = playing();
  expect(store.read('sample-started')).not.toBeNull();
  store.otherTab.next('sample-started');
  expect(status()).toBe('paused');
});

it.each([
  ['is paused, as by the wall', ({ player }) => player.pause()],
  ['fails', ({ audio }) => audio.report({ fault: 'interrupted' })],
  ['ends with the sign-in', ({ get }) => get(Scope).end()],
])('puts off the self-update until the sample %s', (_, stop) => {
  const app = samplesWith();
  app.player.play(aPlaylist(), app.tracks);
  app.audio.report();
  publishRelease(app);
  expect(app.page.reloads).toBe(0);
  stop(app);
  app.clock.advance(10_000);
  expect(app.page.reloads).toBe(1);
});
