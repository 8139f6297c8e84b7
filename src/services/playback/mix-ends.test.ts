import { expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { settled } from '../shared/stream';
import { Commands } from './commands';
import { MixEnds } from './mix-ends';

const LIFT = { mixId: '31', name: 'Friday Lift', durationS: 3600, loop: false, shuffle: false };
const PLAYING = aPlayer({ mixId: '31' });

function started(playback = LIFT) {
  const app = workspaceWith();
  const play = (what) => {
    app.get(Commands).send(aPlayer(), { kind: 'mix', playback: what }).pipe(settled()).subscribe();
    app.clock.advance();
  };
  const report = (mixId) => {
    app.server.update(aPlayer(), { mixId });
    app.clock.advance(20_000);
  };
  play(playback);
  report(null);
  report('31');
  return { ...app, play, report, end: () => app.get(MixEnds).of(PLAYING) };
}

it('knows the end while that mix plays, after a reload too', () => {
  const { end, get, store, clock } = started();
  expect([end(), get(MixEnds).of(aPlayer())]).toEqual([(START_S + 3600) * 1000, null]);
  expect(
    workspaceWith({ store, players: [PLAYING] })
      .get(MixEnds)
      .of(PLAYING),
  ).toBe(end());
  clock.advance(3_600_000);
  expect(end()).toBeNull();
});

it('has none for a loop, even of the same mix', () => {
  const { play, end } = started();
  play({ ...LIFT, durationS: 0, loop: true });
  expect(end()).toBeNull();
});

it('keeps the old end if a new start is refused', () => {
  const { play, end, network } = started();
  network.fail('send', 'refused');
  play({ ...LIFT, durationS: 7200 });
  expect(end()).toBe((START_S + 3600) * 1000);
});

it('no longer knows it after a new start that may have gone through', () => {
  const { play, end, network } = started();
  network.fail('send', 'timeout');
  play({ ...LIFT, durationS: 7200 });
  expect(end()).toBeNull();
});

it('no longer knows it when the page closes before a new start is answered', () => {
  const { play, end, network, page } = started();
  network.delay('send', 1000);
  play({ ...LIFT, durationS: 7200 });
  page.leaving$.next();
  expect(end()).toBeNull();
});

it('keeps it after a lost switch to another mix, which the reports will show', () => {
  const { play, end, network } = started();
  network.fail('send', 'timeout');
  play({ ...LIFT, mixId: '32' });
  expect(end()).toBe((START_S + 3600) * 1000);
});

it('forgets it once somebody has switched away', () => {
  const { report, end } = started();
  report(null);
  report('31');
  expect(end()).toBeNull();
});
