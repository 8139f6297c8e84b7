import { expect, it } from 'vitest';
import { aPlayer, aTrack } from '../../testing/builders';
import { trackKey } from '../players/track';
import { isRunning } from '../samples/playback';
import { heardIn, mayVoteIn, titleAndArtist, totalMinutes } from '../samples/sample';
import { heardOn, mayVoteOn, subjectKey } from './vote-subject';

const [player, track, codeless] = [aPlayer(), aTrack(), aTrack({ code: '' })];

it('names a track by where it was heard', () => {
  expect([heardOn(player, track), heardIn({ code: 'jazz' }, track)].map(subjectKey)).toEqual([
    '["21","ST1","T900"]',
    '[null,"jazz","T900"]',
  ]);
  expect([track, null].map(trackKey)).toEqual(['900/T900', '']);
});

it.each([
  [true, track, true],
  [false, track, false],
  [true, codeless, false],
])('needs permission and a code for a vote (%#)', (isAllowed, heard, expected) => {
  expect(mayVoteOn({ canVote: isAllowed }, heard)).toBe(expected);
  expect(mayVoteIn({ isInteractive: isAllowed }, heard)).toBe(expected);
});

it('describes a sample', () => {
  const minutes = (...lengths) => totalMinutes(lengths.map((durationS) => ({ durationS })));
  expect([minutes(), minutes(5), minutes(100, 70), minutes(60, null)]).toEqual([null, 1, 3, null]);
  expect(['B', ''].map((artist) => titleAndArtist({ title: 'A', artist }))).toEqual(['A - B', 'A']);
  expect(['playing', 'paused', 'buffering', 'error'].filter(isRunning)).toEqual([
    'playing',
    'buffering',
  ]);
});
