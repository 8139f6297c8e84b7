import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { isFailed, isSettled } from './bulk-run';
import { changesBetween, describeChanges } from './changes';
import { canUndo } from './undo-progress';

it.each([
  ['queued', false, false, false],
  ['accepted', false, false, true],
  ['unknown', false, false, true],
  ['confirmed', true, false, true],
  ['failed', true, true, false],
  ['timed-out', true, true, true],
  ['unchanged', true, false, true],
  ['replaced', true, false, true],
  ['cancelled', true, false, false],
])('%s: settled %s, retried %s, undone %s', (status, settled, retried, undone) => {
  const item = { player: aPlayer(), command: { kind: 'mute', muted: true }, status };
  const run = { title: 'Mute', items: [item], isUndo: false };
  expect([isSettled(run), isFailed(item)]).toEqual([settled, retried]);
  expect([canUndo(run, []), canUndo({ ...run, isUndo: true }, [])]).toEqual([undone, false]);
});

it('describes who went and who came back', () => {
  const changes = changesBetween(
    { a: true, b: true, c: false, d: true },
    { a: false, b: false, c: true, d: true, e: false },
  );
  expect(describeChanges(changes)).toBe('2 players went offline, and 1 player came back');
  expect(describeChanges(new Map([['a', 'came-back']]))).toBe('1 player came back');
});
