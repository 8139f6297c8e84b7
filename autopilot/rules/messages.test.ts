import { expect, it } from 'vitest';
import { stepsText, trendText } from '../../src/domain/history/report';
import { apiOutageMessage, digestMessage, reportMessage, TEST_MESSAGE, topicOf } from './messages';
import { stoppedMessage } from './off-plan-messages';
import { weekDueAt } from './report-week';

const T0 = Date.parse('2027-03-01T15:00Z');
const store = (player, title) => ({ player, title, timeZone: 'America/Chicago' });
const tally = (downS, knownS = 10_000) => ({ lengthS: 10_000, knownS, downS });
const REPORT = {
  week: '2026-12-28',
  hours: { days: [1, 2], start: '09:00', end: '17:00' },
  playerCount: 2,
  total: tally(120),
  before: tally(220),
  worst: [{ player: '1-1', outages: 1, longestS: 120, total: tally(120) }],
  steps: { planned: 11, confirmed: 6, accepted: 1, unconfirmed: 1, missed: 2 },
  offPlan: { playerCount: 12, worst: [{ player: '1-1', times: 3 }] },
};
const textOf = ({ sections }) =>
  sections
    .flatMap(({ heading, lines }) => [
      heading,
      ...lines.map((line) => [line.lead, line.text, line.path].filter(Boolean).join(' | ')),
    ])
    .filter(Boolean);

it('writes a digest, whose subject has no store’s name', () => {
  const message = digestMessage([
    { kind: 'down', store: store('1-10', 'Store 10'), fromMs: T0 },
    { kind: 'down', store: store('1-9', 'Store 9'), fromMs: T0 },
    { kind: 'back', store: store('1-2', 'Café'), fromMs: T0, toMs: T0 + 3_600_000 },
  ]);
  expect([message.subject, message.action.path, ...textOf(message)]).toEqual([
    '2 players offline, 1 player back online',
    '/players',
    'Offline',
    'Store 9 | Last checked in Mon, Mar 1, 9:00 AM CST | /history?player=1-9',
    'Store 10 | Last checked in Mon, Mar 1, 9:00 AM CST | /history?player=1-10',
    'Back online',
    'Café | Steady since Mon, Mar 1, 10:00 AM CST, 1 h after it dropped | /history?player=1-2',
  ]);
  const from = '2027-03-01T15:00:00.000Z';
  expect(message.events.slice(0, 2)).toEqual([
    { kind: 'back', player: '1-2', title: 'Café', from, to: '2027-03-01T16:00:00.000Z' },
    { kind: 'down', player: '1-9', title: 'Store 9', from, to: null },
  ]);
  expect(digestMessage([{ kind: 'down', store: store('1-1', 'A'), fromMs: T0 }])).toMatchObject({
    type: 'digest',
    subject: '1 player offline',
  });
});

it('says since when, and why, Autopilot cannot see', () => {
  const message = apiOutageMessage(T0, 'UTC', 'The server had a problem.');
  expect([message.type, message.action.path, textOf(message)[0]]).toEqual([
    'blind',
    '/settings',
    'It has not seen them since Mon, Mar 1, 3:00 PM UTC. The server had a problem.',
  ]);
  expect(
    [
      message,
      stoppedMessage('password-refused', []),
      TEST_MESSAGE,
      reportMessage(REPORT, String),
    ].map(topicOf),
  ).toEqual(['alerts', 'link', 'alerts', 'report']);
});

it('writes the weekly report', () => {
  const message = reportMessage(REPORT, () => 'Café');
  expect([message.subject, message.action.path, ...textOf(message)]).toEqual([
    'Weekly report, Dec 28 to Jan 3, 2027',
    '/history?tab=report&week=2026-12-28&hours=12%2C09%3A00%2C17%3A00',
    'Uptime',
    'Up 98.8%, offline for 2 min, with records for 100% of the time.',
    'Up 1 point from 97.8% the week before.',
    '2 players. Mon, Tue, 9:00 AM to 5:00 PM.',
    'Rooms most offline',
    'Café | Up 98.8%. 1 outage of 2 min | /history?player=1-1',
    'Planned changes',
    'Players confirmed 6 of 11 planned changes. The rest: 2 missed, 1 accepted with no way to confirm, 1 unconfirmed after three tries, 1 still waiting.',
    'Off plan',
    '12 rooms went off plan for 10 minutes or more.',
    'Café | 3 times | /history?tab=changes&player=1-1&kind=problems',
  ]);
  const quiet = reportMessage({ ...REPORT, worst: [], hours: null }, String);
  expect([textOf(quiet)[5], quiet.action.path]).toEqual([
    'No outage was recorded.',
    '/history?tab=report&week=2026-12-28',
  ]);
});

it('compares only weeks that are known', () => {
  expect(
    [
      [tally(0, 0), tally(1)],
      [tally(1), tally(0, 0)],
      [tally(1), tally(1)],
      [tally(30), tally(1)],
    ].map(([total, before]) => trendText({ total, before })),
  ).toEqual([
    'Nothing was recorded in this week.',
    'There is no earlier week to compare it with.',
    'The same as the week before.',
    'Down 0.29 points from 99.99% the week before.',
  ]);
  expect(
    [0, 1].map((planned) =>
      stepsText({ planned, confirmed: planned, accepted: 0, unconfirmed: 0, missed: 0 }),
    ),
  ).toEqual(['No change was planned.', 'Players confirmed 1 of 1 planned change.']);
});

it('is due on Monday at 07:00 in the reader’s zone', () => {
  expect(
    ['01T12:59', '01T13:00', '08T05:00'].map((time) =>
      weekDueAt('America/Chicago', Date.parse(`2027-03-${time}Z`)),
    ),
  ).toEqual(['2027-02-15', '2027-02-22', '2027-02-22']);
});
