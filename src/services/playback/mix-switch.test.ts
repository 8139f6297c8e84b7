import { expect, it } from 'vitest';
import { DAILY } from '../../domain/playback/mix';
import { aMix, aPlayer, aTrack } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { NowPlaying } from '../players/now-playing';
import { Toasts } from '../shared/toasts';
import { MixSwitch } from './mix-switch';

const LIFT = { mixId: '31', name: 'Friday Lift', durationS: 3600, loop: false, shuffle: false };
const NEW_TRACK = { track: aTrack({ id: '901' }) };

function opened(changes = {}) {
  const app = workspaceWith({ players: [aPlayer(changes)] });
  const mixes = app.get(MixSwitch);
  mixes.open();
  app.clock.advance();
  return { ...app, mixes, step: () => mixes.dialog$.value?.step.name };
}

it('goes through its four steps, and closes on the new track', () => {
  const { mixes, step, clock, server, network, messages } = opened();
  expect(step()).toBe('YESNO');
  mixes.showMixes();
  expect(mixes.dialog$.value).toMatchObject({
    step: { name: 'SHOWMIXES' },
    mixes: { value: { rows: [aMix()] } },
  });
  mixes.choose(aMix());
  expect(step()).toBe('SHOWDURATION');
  mixes.play(LIFT);
  mixes.play(LIFT);
  clock.advance(2000);
  expect(step()).toBe('LOADING');
  server.update(aPlayer(), { ...NEW_TRACK, mixId: '31' });
  clock.advance(100_000);
  expect([step(), messages()]).toEqual([undefined, []]);
  expect(network.sent('send')).toHaveLength(1);
  expect(server.events).toEqual([{ type: 'mix-switch', pageName: 'Home', zoneId: '21' }]);
});

it.each([{ mixId: '31' }, { mixName: 'NO_LIST' }])('skips the question for %o', (changes) => {
  expect(opened(changes).step()).toBe('SHOWMIXES');
});

function interrupted() {
  const app = opened();
  app.mixes.choose(aMix());
  app.server.update(aPlayer(), NEW_TRACK);
  app.clock.advance(80_000);
  return { ...app, shown: () => app.get(Toasts).shown$.value };
}

it('is reset by a new track, says so, and offers to go on from there', () => {
  const { mixes, step, shown } = interrupted();
  expect([step(), shown()]).toMatchObject([
    undefined,
    [{ message: 'A new track started, so Change mix was closed', about: 'Store 1' }],
  ]);
  shown()[0].onChoose(0);
  expect([mixes.dialog$.value.step, shown()]).toEqual([{ name: 'SHOWDURATION', mix: aMix() }, []]);
});

it.each([
  ['its page is left', ({ mixes }) => mixes.close()],
  ['another player is chosen', ({ get }) => get(NowPlaying).select(aPlayer({ foreignId: '2' }))],
])('takes the offer back when %s', (_, act) => {
  const app = interrupted();
  expect(app.shown()).toHaveLength(1);
  act(app);
  expect(app.shown()).toEqual([]);
});

it.each([
  [{}, 1],
  [{ mixId: '31' }, 0],
])('offers to go on from a failure, unless the mix is playing after all: %o', (report, offers) => {
  const { mixes, network, server, clock, messages } = opened();
  network.fail('send', 'timeout');
  mixes.play(LIFT);
  clock.advance();
  server.update(aPlayer(), { ...NEW_TRACK, ...report });
  clock.advance(20_000);
  expect(messages()).toHaveLength(offers);
});

it('offers another try after a failure', () => {
  const { mixes, step, network, clock, server } = opened({ mixId: '31' });
  network.fail('send', 'server', 1);
  mixes.play(DAILY);
  clock.advance();
  expect([step(), server.events]).toEqual(['FAILED', []]);
  mixes.play(DAILY);
  clock.advance();
  expect(step()).toBe('LOADING');
});

it('still reports a failure when the dialog was closed meanwhile', () => {
  const { mixes, network, clock, messages } = opened();
  network.fail('send', 'server');
  mixes.play(LIFT);
  mixes.close();
  clock.advance();
  expect(messages()).toEqual(['There was a problem switching the mix']);
});

it.each([
  [{}, 'There was a problem switching the mix'],
  [{ mixId: '31' }, 'Friday Lift is set, and has not started a new track yet'],
])('stops waiting after 60 s, and says how things stand: %o', (report, message) => {
  const { mixes, step, server, clock, messages } = opened();
  mixes.play(LIFT);
  server.update(aPlayer(), report);
  clock.advance(59_999);
  expect(step()).toBe('LOADING');
  clock.advance(1);
  expect([step(), messages()]).toEqual([undefined, [message]]);
});

it('does not take a track that merely ended for the switch', () => {
  const { mixes, step, server, clock, messages } = opened();
  mixes.play(LIFT);
  server.update(aPlayer(), NEW_TRACK);
  clock.advance(2000);
  expect([step(), messages()]).toEqual([undefined, []]);
  clock.advance(58_000);
  expect(messages()).toEqual(['There was a problem switching the mix']);
});
