import { expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { authorText, settingChangeOf } from './authorship';

const NOW_MS = START_S * 1000;
const entry = (minutesAgo, value, more = {}) => ({
  at: new Date(NOW_MS - minutesAgo * 60_000).toISOString(),
  value,
  source: 'portal',
  by: 'Demo Manager',
  ...more,
});
const ELSEWHERE = { source: 'elsewhere', by: undefined };

it('tells a command as a change', () => {
  const mix = (more) => ({
    kind: 'mix',
    playback: { name: 'Brunch', durationS: 60.2, loop: false, ...more },
  });
  expect(
    [
      { kind: 'volume', percent: 40 },
      { kind: 'mute', muted: false },
      mix({}),
      mix({ loop: true }),
      mix({ durationS: 0 }),
    ].map((command) => settingChangeOf(aPlayer(), command)),
  ).toEqual(
    [
      { kind: 'volume', value: 40 },
      { kind: 'mute', value: false },
      { kind: 'mix', value: 'Brunch', lastsS: 60 },
      { kind: 'mix', value: 'Brunch' },
      { kind: 'mix', value: 'Brunch' },
    ].map((change) => ({ player: '1-1', ...change })),
  );
});

it('names the author', () => {
  expect(
    [
      {},
      { source: 'autopilot', by: 'Brunch', isUnsure: true },
      ELSEWHERE,
      { source: 'expiry' },
    ].map((more) => authorText(entry(0, 1, more))),
  ).toEqual([
    'Sent by Demo Manager',
    'Sent by Autopilot, for “Brunch”, but the music service did not answer',
    'Changed elsewhere',
    'The mix ran out',
  ]);
});
