import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { NO_OPINION } from '../players/track';
import { problemsIn } from '../shared/form';
import { whole } from '../shared/listing';
import { noteFields, noteRules, reasonsFor, takeBackCall } from './opinion';

const votes = fc.constantFrom('love', 'leave');
const opinions = fc.record({
  vote: fc.option(votes),
  reasonId: fc.option(fc.constant('4')),
  comment: fc.constantFrom('', 'Too loud'),
});

it('removes a vote only where it is known to have no note', () => {
  expect(takeBackCall({ ...NO_OPINION, vote: 'love' })).toBe('remove');
  expect(takeBackCall(undefined)).toBe('neutral');
  holdsForAll(
    fc.property(opinions, (opinion) => {
      expect(takeBackCall(opinion)).toBe(
        opinion.reasonId || opinion.comment ? 'neutral' : 'remove',
      );
    }),
  );
});

it('offers the reasons that fit the vote', () => {
  const reasons = {
    love: whole([{ id: '1', name: 'Fits' }]),
    leave: whole([{ id: '2', name: 'Slow' }]),
  };
  expect(reasonsFor('leave', reasons)).toBe(reasons.leave.rows);
  expect(reasonsFor(null, reasons)).toEqual([]);
});

function commentProblem(note) {
  const fields = noteFields(note);
  const reasons = note.reasonId ? [{ id: note.reasonId, name: 'A reason' }] : [];
  return problemsIn(noteRules(fields, reasons), fields).comment ?? null;
}

it('takes a reason or a comment of up to 2,000 characters', () => {
  expect(commentProblem({ reasonId: '1', comment: '' })).toBeNull();
  expect(commentProblem({ reasonId: null, comment: '🎵'.repeat(2000) })).toBeNull();
  expect(commentProblem({ reasonId: null, comment: 'x'.repeat(2001) })).toBe(
    'A comment can be at most 2,000 characters; this one has 2,001',
  );
  expect(commentProblem({ reasonId: null, comment: ' \n' })).toBe(
    'Choose a reason or write a comment',
  );
});
