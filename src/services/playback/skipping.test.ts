import { expect, it } from 'vitest';
import { aPlayer, aTrack } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { Skipping } from './skipping';

function setUp(player = aPlayer()) {
  const app = workspaceWith({ players: [player] });
  const skipping = app.get(Skipping);
  return { ...app, skipping, phase: () => skipping.phases$.value.get('1-1') };
}

it('sends one skip however often it is pressed, and waits for the new track', () => {
  const { skipping, clock, server, network, phase, messages } = setUp();
  skipping.skip();
  expect(phase()).toBe('sending');
  clock.advance(2000);
  skipping.skip();
  expect(phase()).toBe('accepted');
  server.update(aPlayer(), { track: aTrack({ id: '901' }) });
  clock.advance(2000);
  expect([phase(), messages()]).toEqual([undefined, []]);
  expect(network.sent('skip')).toMatchObject([[{ foreignId: '1' }, '900']]);
});

it('gives up with a message after 60 s', () => {
  const { skipping, clock, phase, messages } = setUp();
  skipping.skip();
  clock.advance(59_999);
  expect(phase()).toBe('accepted');
  clock.advance(1);
  expect([phase(), messages()]).toEqual([undefined, ['The track was not skipped']]);
});

it('ends at once when the server refuses', () => {
  const { skipping, clock, network, phase, messages } = setUp();
  network.fail('skip', 'server');
  skipping.skip();
  clock.advance();
  expect([phase(), messages()]).toEqual([undefined, ['Unable to skip track']]);
});

it.each([null, aTrack({ id: null })])('needs a track id', (track) => {
  const { skipping, network, messages } = setUp(aPlayer({ track }));
  skipping.skip();
  expect([network.sent('skip'), messages()]).toEqual([
    [],
    ['Unable to skip track: track id not found'],
  ]);
});

it('honours canSkip', () => {
  const { skipping, network } = setUp(aPlayer({ canSkip: false }));
  skipping.skip();
  expect(network.sent('skip')).toEqual([]);
});

it('does not skip a track that has given way to another since the last report', () => {
  const { skipping, clock, server, network, phase, toasts } = setUp();
  clock.advance(15_000);
  server.update(aPlayer(), { track: aTrack({ id: '901' }) });
  skipping.skip();
  clock.advance();
  expect([network.sent('skip'), phase()]).toEqual([[], undefined]);
  expect(toasts).toMatchObject([{ message: 'That track had already ended', about: 'Store 1' }]);
});
