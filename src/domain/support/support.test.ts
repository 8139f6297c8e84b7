import { expect, it } from 'vitest';
import { anOption, aPlayer, aUser } from '../../testing/builders';
import { limitsOf } from '../../testing/form-rules';
import { questionsFor } from './faq';
import { playerFacts, playerLines, REQUEST_RULES } from './request';

it('describes a player by what it has reported', () =>
  expect(playerLines(aPlayer({ muted: true, track: null }))).toEqual([
    'Player: Store 1',
    'Reference: Physical 1',
    'Store number: 0042',
    'Version: 4.2',
    'State: online',
    'Last check-in: 2027-01-15 08:00 UTC',
    'Volume: muted',
    'Mix: Daily Playlists',
  ]));

it('shows the user a check-in in their own time', () =>
  expect(new Map(playerFacts(aPlayer())).get('Last check-in')).toMatch(
    /^Jan 1\d, 2027, .* [AP]M$/,
  ));

it('gives the volume, the track and a shutdown where there is one', () => {
  const player = aPlayer({ volume: 0, shutDown: true });
  expect(playerLines(player)).toEqual(
    expect.arrayContaining(['State: shut down', 'Volume: 0%', `Track: ${player.track.title}`]),
  );
  expect(playerLines(aPlayer({ volume: null })).join()).not.toContain('Volume');
});

it('says when a player has never checked in, and skips a time that is no date', () => {
  expect(playerLines(aPlayer({ lastCheckin: null }))).toContain('Last check-in: never');
  expect(playerLines(aPlayer({ lastCheckin: 1e18 })).join()).not.toContain('check-in');
});

it('answers only about what the user can open', () => {
  const topics = (user, hidden = []) => [
    ...new Set(questionsFor(user, hidden).map(({ topic }) => topic)),
  ];
  expect(topics(aUser({ hasSamples: true }))).toContain('Samples');
  expect(topics(aUser({ hasSamples: true }), ['samples'])).not.toContain('Samples');
  expect(topics(aUser({ options: [anOption(16)] }))).toEqual([
    'When something is wrong',
    'Changing the music',
    'Autopilot',
    'History and alerts',
    'Stores and players',
    'Billing',
    'Your account',
  ]);
});

it('limits the texts of a request', () =>
  expect(limitsOf(REQUEST_RULES)).toEqual({ subject: 255, message: 2000, name: 255 }));
