import { expect, it } from 'vitest';
import { PASS_LIMITS } from '../passes/pass';
import { durationsOf } from '../playback/mix-choices';
import { ageLabel, limitOf, mixIdOf, mixNamed, MUTE_MINUTES } from './pass-room';

it('offers a mute and a mix for as long as Autopilot allows, and no longer', () => {
  const mixMinutes = durationsOf(mixNamed('Jazz')).map(({ durationS }) => durationS / 60);
  expect(Math.max(...mixMinutes)).toBe(PASS_LIMITS.mixMinutes);
  expect(Math.max(...MUTE_MINUTES)).toBe(PASS_LIMITS.muteMinutes);
});

it('knows a mix by its name in any letter case, and never takes one for the daily playlists', () => {
  expect(mixIdOf('JAZZ ')).toBe(mixNamed('Jazz').id);
  expect(mixIdOf('daily playlists')).toBeNull();
  expect(mixNamed('Auto').id).not.toBe(mixNamed('Daily Playlists').id);
});

it.each([
  [29, null],
  [47, 'Last updated 40 seconds ago'],
  [150, 'Last updated 2 min ago'],
  [7300, 'Last updated 2 hours ago'],
])('words a reading of %d s as %j, whatever the phone’s clock says', (ageS, label) => {
  const room = { readAtS: 1000, player: { reportedAtS: 1010, receivedAtMs: 5000 } };
  expect(ageLabel(room, 5000 + (ageS - 10) * 1000)).toBe(label);
});

it('speaks only of the ends that limit anything', () => {
  expect(limitOf({ min: 0, max: 100 })).toBeNull();
  expect(limitOf({ min: 0, max: 70 }).reasonAtLowest).toBeUndefined();
  expect(limitOf({ min: 30, max: 100 }).reason).toBe('Your manager allows no less than 30%');
});
