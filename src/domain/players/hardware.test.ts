import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { modelLabel, typeExplanation, typeLabel } from './hardware';

it.each([
  [{ typeId: 1, model: '05/08' }, 'Music box', 'Model 05/08'],
  [{ typeId: 2 }, 'Computer', ''],
  [{ typeId: 3 }, 'Mobile', ''],
  [{ typeId: 4 }, 'Web player', ''],
  [{ typeId: 9 }, 'Type 9', ''],
])('names %j in plain words', (fields, type, model) => {
  expect([typeLabel(aPlayer(fields)), modelLabel(aPlayer(fields))]).toEqual([type, model]);
});

it('explains a type, with the name that support uses', () => {
  expect(typeExplanation(aPlayer({ typeId: 4 }))).toBe(
    'Web player: plays a room’s music in a web browser. Support calls it “WSL”.',
  );
  expect(typeExplanation(aPlayer({ typeId: 9 }))).toBe('Type 9');
});
