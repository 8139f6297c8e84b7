import { expect, it } from 'vitest';
import { NO_LIST } from '../playback/mix';
import { authorText } from './authorship';
import { changeText } from './change-text';

it.each([
  [{ kind: 'volume', value: 68 }, 'Volume 68%'],
  [{ kind: 'volume', value: 68, isIntoRange: true }, 'Volume brought back into its range, to 68%'],
  [{ kind: 'mix', value: NO_LIST }, 'No playlist'],
  [{ kind: 'time-zone', value: 'Asia/Tokyo' }, 'Time zone: Asia/Tokyo'],
  [{ kind: 'hours', value: 'Every day 09:00 to 17:00' }, 'Store hours: Every day 09:00 to 17:00'],
])('words %j', (change, words) => expect(changeText(change)).toBe(words));

it('says of hours that they were set, since nothing is sent', () =>
  expect(authorText({ kind: 'hours', source: 'portal', by: 'Ann' })).toBe('Set by Ann'));

it.each([
  [{ kind: 'skip', value: 'Amber' }, 'Skipped “Amber”'],
  [{ kind: 'skip', value: '' }, 'Skipped a track'],
])('does not word the skip %j as a mix', (change, words) => expect(changeText(change)).toBe(words));

it.each([
  [{ by: 'Evening shift' }, 'Sent with the pass “Evening shift”'],
  [{ by: 'Bar', isUnsure: true }, 'Sent with the pass “Bar”, but the music service did not answer'],
  [{}, 'Sent with a pass'],
])('names the pass of %j', (more, words) =>
  expect(authorText({ kind: 'volume', source: 'pass', ...more })).toBe(words),
);
