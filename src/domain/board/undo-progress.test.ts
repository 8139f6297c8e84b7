import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { itemsToUndo, undoLabelOf } from './undo-progress';

const itemsOf = (outcomes) =>
  outcomes.map((outcome, index) => ({
    player: aPlayer({ foreignId: `${index + 1}` }),
    ...(typeof outcome === 'string' ? { status: outcome } : outcome),
  }));
const CHANGE = {
  id: 'a',
  title: 'Mute',
  startedAtMs: 1,
  items: itemsOf(['confirmed', 'timed-out', 'failed']),
};
const undo = (outcomes, more = { undoOf: 'a' }) => ({
  title: 'Undo: Mute',
  isUndo: true,
  startedAtMs: 2,
  items: itemsOf(outcomes),
  ...more,
});
const leftOut = (reason) => ({ status: 'left-out', reason });
function progress(undos, change = CHANGE) {
  const runs = [...undos, change];
  const left = itemsToUndo(change, runs).map(({ player }) => player.foreignId);
  return [undoLabelOf(change, runs), left.join('')];
}

it.each([
  ['', '12', []],
  ['', '12', [undo(['confirmed', 'confirmed'], { undoOf: 'b' })]],
  ['Undone', '', [undo(['confirmed', 'unchanged'])]],
  ['Undone', '', [undo(['failed', leftOut('already-set')]), undo(['confirmed', 'failed'])]],
  ['Undo in progress', '2', [undo(['accepted', 'failed'])]],
  [
    'Undo did not restore Store 1 and Store 2',
    '12',
    [undo([leftOut('changed-since'), leftOut('offline')])],
  ],
  ['Undo did not restore Store 2', '', [undo(['confirmed', leftOut('no-way-back')])]],
  ['Store 2 did not confirm the undo', '2', [undo(['confirmed', 'unverifiable'])]],
  [
    'Undo did not restore Store 1. Store 2 did not confirm the undo',
    '1',
    [undo(['cancelled', { status: 'unverifiable', checkinAfterS: 5 }])],
  ],
])('reads %j, with %j left to undo, case %#', (label, left, undos) => {
  expect(progress(undos)).toEqual([label, left]);
});

it('finds the undo of a change that was stored as undone by its title', () => {
  const change = { ...CHANGE, isUndone: true };
  const labelWith = (more) => progress([undo(['confirmed', 'failed'], more)], change)[0];
  expect([{}, { title: 'Undo: Other' }, { startedAtMs: 0 }].map(labelWith)).toEqual([
    'Undo did not restore Store 2',
    '',
    '',
  ]);
});
