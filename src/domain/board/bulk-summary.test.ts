import { expect, it } from 'vitest';
import { outcomeOf, sentSummaryOf, summaryOf } from './bulk-summary';

const item = (room, status, more = {}) => ({
  player: { typeId: 1, foreignId: room, title: `Quay - ${room}` },
  status,
  ...more,
});
const leftOut = (room, reason) => item(room, 'left-out', { reason });
const as = (setting, one) => ({ ...one, setting });
const many = (count, status) =>
  Array.from({ length: count }, (_, index) => item(`${status} ${index}`, status));
const run = (items, more = {}) => ({ title: 'Party', action: { kind: 'daily' }, items, ...more });

it('names the room of a scene that did not change, and says what to do', () => {
  const items = [
    as('mix', leftOut('Bar', 'already-set')),
    as('volume', item('Bar', 'confirmed')),
    as('mix', leftOut('Patio', 'already-set')),
    as('volume', item('Patio', 'timed-out')),
  ];
  expect(summaryOf(run(items))).toBe('Party: Bar changed. Patio did not change. Try again');
});

it('says which setting stayed, in a room whose other one changed', () => {
  const withMix = (mix) => outcomeOf(run([as('mix', mix), as('volume', item('Bar', 'confirmed'))]));
  expect([item('Bar', 'failed'), leftOut('Bar', 'no-such-mix')].map(withMix)).toEqual([
    'Bar did not change its mix',
    'Bar kept its mix (does not have this mix)',
  ]);
});

it.each([
  ['confirmed', 'Quay - Bar changed'],
  ['failed', 'Quay - Bar did not change'],
  ['queued', 'Waiting for Quay - Bar'],
  ['accepted', 'Waiting for Quay - Bar'],
  ['unknown', 'We cannot tell yet whether Quay - Bar changed'],
  ['unverifiable', 'Quay - Bar was sent the change, but cannot confirm it'],
  ['unchanged', 'No change was seen in Quay - Bar'],
  ['replaced', 'A later change took over in Quay - Bar'],
  ['cancelled', 'It was stopped before it reached Quay - Bar'],
])('claims no more than is known of a room that is %s', (status, words) =>
  expect(outcomeOf(run([item('Bar', status)]))).toBe(words),
);

it('names a few rooms, and counts many', () => {
  const items = [...many(1200, 'confirmed'), item('Bar', 'failed'), item('Patio', 'timed-out')];
  expect(summaryOf(run(items))).toBe(
    'Party: 1,200 rooms changed. Quay - Bar and Quay - Patio did not change. Try again',
  );
  const scene = ['Bar', 'Hall', 'Patio'].map((room) => as('mix', item(room, 'confirmed')));
  expect(outcomeOf(run(scene))).toBe('Bar, Hall and Patio changed');
});

it('gives the reason that rooms were left out, where they share one', () => {
  const offline = ['Bar', 'Hall', 'Patio'].map((room) => leftOut(room, 'offline'));
  expect(outcomeOf(run(offline))).toBe('3 rooms were left out (offline)');
  expect(outcomeOf(run([...offline, leftOut('Roof', 'gone')]))).toBe('4 rooms were left out');
});

it('tells of rooms that were already set only when there is nothing else to say', () => {
  const set = leftOut('Bar', 'already-set');
  expect([[set], [set, item('Patio', 'confirmed')], []].map((all) => outcomeOf(run(all)))).toEqual([
    'Quay - Bar was already set',
    'Quay - Patio changed',
    'Nothing was sent',
  ]);
});

it('tells of a range that held a volume, unless the range was what was asked for', () => {
  const items = [item('Bar', 'confirmed', { heldBy: 'Up to 70%' })];
  expect(outcomeOf(run(items))).toBe('Quay - Bar changed as far as its volume range allows');
  expect(outcomeOf(run(items, { action: { kind: 'range' } }))).toBe('Quay - Bar changed');
});

it('sums up an undo', () =>
  expect(summaryOf(run([item('Bar', 'confirmed')], { title: 'Undo: Party', isUndo: true }))).toBe(
    'Undo: Party. Quay - Bar changed back',
  ));

it('counts as sent only what is known to have arrived', () => {
  const sent = { sentAtMs: 1 };
  const items = [
    item('1', 'confirmed'),
    item('2', 'unverifiable', sent),
    item('3', 'unknown'),
    item('4', 'unknown', { cause: 'Lost', ...sent }),
    item('5', 'failed', sent),
    item('6', 'sending', sent),
    item('7', 'queued'),
    leftOut('8', 'already-set'),
  ];
  expect(sentSummaryOf(run(items))).toBe('sent to 3 of 7 rooms');
});
