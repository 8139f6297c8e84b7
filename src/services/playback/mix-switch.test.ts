import { expect, it } from 'vitest';
import { DAILY } from '../../domain/playback/mix';
import { aMix, aPlayer, aTrack } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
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

it('is reset by a new track', () => {
  const { step, server, clock } = opened();
  server.update(aPlayer(), NEW_TRACK);
  clock.advance(20_000);
  expect(step()).toBeUndefined();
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
