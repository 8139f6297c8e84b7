import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const SCRIPT = `
  import { momentLabel } from './src/domain/shared/dates';
  import { timeLabel } from './src/domain/shared/duration';
  import { clockLabel, dateLabel } from './src/domain/shared/wall-labels';
  import { zonedLabel } from './src/domain/schedules/wording';
  const ms = Date.parse('2027-03-05T19:40Z');
  console.log([clockLabel('19:40'), clockLabel(1180), timeLabel(ms, ms), zonedLabel(ms, 'UTC', ms),
    dateLabel('2027-03-05'), momentLabel(ms)].join('|'));`;

// A process has one locale.
const labelsIn = (locale) =>
  execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', SCRIPT], {
    env: { ...process.env, LC_ALL: locale, TZ: 'UTC' },
    encoding: 'utf8',
  })
    .trim()
    .split('|');

it.each([
  ['en_US', '7:40 PM', 'Fri, Mar 5', 'Mar 5, 2027, 7:40 PM'],
  ['en_GB', '19:40', expect.stringMatching(/^Fri,? 5 Mar$/), '5 Mar 2027, 19:40'],
])('writes every time one way in %s', (locale, time, day, moment) =>
  expect(labelsIn(locale)).toEqual([time, time, time, time, day, moment]),
);
