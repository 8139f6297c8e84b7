import { expect, it } from 'vitest';
import { whole } from './listing';
import { listingNotes } from './listing-notes';

const notesOn = (count, lacks = {}) => listingNotes({ ...whole(Array(count)), ...lacks }, 'player');

it('tells an account of the limit of 5,000 only once it is past it', () => {
  expect([notesOn(5000), notesOn(5001)]).toEqual([
    [],
    [
      'This account has 5,001 players, which is past the supported 5,000. None is left out, but this page may be slow.',
    ],
  ]);
});

it('says how many rows could not be read', () => {
  expect([notesOn(50, { unreadable: 50 }), notesOn(9, { unreadable: 1 })]).toEqual([
    ['50 players could not be read, and are left out here.'],
    ['1 player could not be read, and is left out here.'],
  ]);
});

it('does not say of a cut list that none is left out', () => {
  expect(notesOn(5010, { isCut: true })).toEqual([
    expect.stringMatching(/more than the 5,010 players.*5,000 at most/),
  ]);
});
