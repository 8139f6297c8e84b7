import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { NO_OPINION } from '../players/track';
import { problemsIn } from '../shared/form';
import { whole } from '../shared/listing';
import { commentRules, hasNote, pressVote, reasonsFor } from './opinion';

const votes = fc.constantFrom('love', 'leave');
const opinions = fc.record({
  vote: fc.option(votes),
  reasonId: fc.option(fc.constant('4')),
  comment: fc.constantFrom('', 'Too loud'),
});

it('removes a repeated vote, or makes it neutral when a note must survive', () => {
  const loved = { ...NO_OPINION, vote: 'love' };
  expect(pressVote(loved, 'love')).toEqual({ vote: null, call: 'remove' });
  expect(pressVote({ ...loved, comment: 'x' }, 'love')).toEqual({ vote: null, call: 'neutral' });
  expect(pressVote({ ...loved, reasonId: '4' }, 'love')).toEqual({ vote: null, call: 'neutral' });
  expect(pressVote(loved, 'leave')).toEqual({ vote: 'leave', call: 'leave' });
});

it('toggles any opinion, and never removes one that has a note', () => {
  holdsForAll(
    fc.property(opinions, votes, (opinion, pressed) => {
      const first = pressVote(opinion, pressed);
      const second = pressVote({ ...opinion, vote: first.vote }, pressed);
      expect(new Set([first.vote, second.vote])).toEqual(new Set([pressed, null]));
      expect([first.call, second.call].includes('remove')).toBe(!hasNote(opinion));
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

const commentProblem = ({ reasonId, comment }) =>
  problemsIn(commentRules(reasonId !== null), { comment }).comment ?? null;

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
