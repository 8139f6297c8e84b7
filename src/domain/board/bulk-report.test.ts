import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { DAILY } from '../playback/mix';
import { settingsOf } from '../players/player';
import { detailOf, missedRoomsOf, runCsv, runsCsv } from './bulk-report';
import {
  isFullSuccess,
  isSettled,
  itemFor,
  SENT_AGAIN,
  STATUS_LABELS,
  stopped,
  wasSent,
} from './bulk-run';

const BEFORE = settingsOf(aPlayer());
const item = (status, more = {}) => ({
  player: { typeId: 1, foreignId: '1', title: 'Bar' },
  before: BEFORE,
  command: { kind: 'volume', percent: 60 },
  status,
  ...more,
});
const leftOut = (reason, more = {}) => item('left-out', { reason, command: null, ...more });
const run = (items, more = {}) => ({
  title: 'Louder',
  action: null,
  items,
  isUndo: false,
  ...more,
});
const statusesWhere = (isSo) =>
  Object.keys(STATUS_LABELS)
    .filter((status) => isSo(item(status)))
    .join(' ');

it('makes an item of a plan’s entry', () => {
  const [player, command] = [aPlayer({ title: 'Bar' }), { kind: 'volume', percent: 60 }];
  expect(
    [{ command }, { reason: 'offline' }, { reason: 'offline', wanted: command }].map((entry) =>
      itemFor({ player, ...entry }, player),
    ),
  ).toEqual([item('queued'), leftOut('offline'), leftOut('offline', { command })]);
});

it('sorts the statuses', () => {
  expect(
    [wasSent, SENT_AGAIN.failed, SENT_AGAIN.unsent, (one) => !isSettled(run([one]))].map(
      statusesWhere,
    ),
  ).toEqual([
    'timed-out unknown accepted confirmed unchanged unverifiable',
    'failed timed-out',
    'cancelled',
    'unknown accepted sending queued',
  ]);
  expect(
    ['offline', 'already-set', 'changed-since', 'no-way-back', undefined].map((reason) =>
      SENT_AGAIN['left-out'](leftOut(reason)),
    ),
  ).toEqual([true, false, false, false, false]);
});

it('calls a change a success only if it reached all that it was for', () => {
  const done = item('confirmed');
  expect(
    [
      [done, leftOut('offline')],
      [done, leftOut('already-set', { setting: 'mix' })],
      [done, leftOut('offline', { setting: 'mix' })],
      [done, item('accepted')],
      [leftOut('offline')],
    ].map((items) => isFullSuccess(run(items))),
  ).toEqual([true, true, false, false, false]);
});

it('says why the first few rooms did not change', () => {
  expect(missedRoomsOf(run([item('timed-out'), item('failed', { cause: 'No.' })]))).toEqual([
    'Bar: No response in 10 minutes',
    'Bar: No.',
  ]);
  const missed = [...'AABCD'].map((title) =>
    leftOut('offline', { setting: 'mix', player: { title } }),
  );
  expect(missedRoomsOf(run(missed))).toEqual(['A: Offline', 'B: Offline', 'C: Offline']);
});

it('knows what became of each item when its page closed', () => {
  expect(
    stopped(
      run([item('queued'), item('sending'), item('accepted')], {
        isSending: true,
        pause: 'network',
      }),
    ),
  ).toEqual(
    run(
      [
        item('cancelled'),
        item('unknown', { cause: 'The page closed before the answer came.' }),
        item('accepted'),
      ],
      { isSending: false, pause: null },
    ),
  );
});

const mute = (muted) => ({ command: { kind: 'mute', muted } });

it.each([
  [item('queued'), '40% to 60%'],
  [item('queued', { setting: 'volume', before: { volume: null } }), 'Volume: Unknown to 60%'],
  [item('queued', { command: { kind: 'mix', playback: DAILY } }), 'Daily Playlists again'],
  [item('queued', mute(true)), 'Mute'],
  [item('queued', mute(false)), 'Unmute'],
  [item('failed', { cause: 'No.' }), 'No.'],
  [item('confirmed', { cause: 'No.' }), '40% to 60%'],
  [leftOut('changed-since', mute(true)), 'Changed since: Not muted'],
  [leftOut('changed-since'), 'Changed since'],
  [leftOut('offline', mute(true)), 'Offline'],
  [leftOut(undefined), ''],
])('words an item, case %#', (one, text) => expect(detailOf(one)).toBe(text));

it('exports each item', () => {
  const rows = (items, action) =>
    runCsv(run(items, { action }))
      .split('\r\n')
      .map((line) => line.replace(/["\uFEFF]/g, ''));
  expect(
    rows(
      [
        item('failed', { cause: 'No.', sentAtMs: 1000 }),
        item('confirmed', { cause: 'No.', ...mute(true) }),
        leftOut('offline'),
      ],
      null,
    ),
  ).toEqual([
    'Player,Id,Before,After,Outcome,Cause,Sent (UTC)',
    'Bar,\t1-1,40%,60%,Failed,No.,1970-01-01 00:00:01',
    'Bar,\t1-1,Not muted,Muted,Confirmed by the player,,',
    'Bar,\t1-1,,,Left out: offline,,',
    '',
  ]);
  expect(
    [
      rows([leftOut('offline', { setting: 'volume' })], { kind: 'scene' }),
      rows([leftOut('offline')], { kind: 'mute', muted: true }),
    ].map(([, row]) => row.split(',')[2]),
  ).toEqual(['40%', 'Not muted']);
});

it('exports every player of every recent change', () => {
  const runs = [
    run([item('confirmed'), leftOut('offline')], { startedAtMs: 2000 }),
    run([item('failed')], { title: '=Mute', startedAtMs: 1000 }),
  ];
  expect(
    runsCsv(runs)
      .replace(/["\uFEFF]/g, '')
      .split('\r\n'),
  ).toEqual([
    'Change,Started (UTC),Player,Id,Before,After,Outcome,Cause,Sent (UTC)',
    'Louder,1970-01-01 00:00:02,Bar,\t1-1,40%,60%,Confirmed by the player,,',
    'Louder,1970-01-01 00:00:02,Bar,\t1-1,,,Left out: offline,,',
    "'=Mute,1970-01-01 00:00:01,Bar,\t1-1,40%,60%,Failed,,",
    '',
  ]);
});
