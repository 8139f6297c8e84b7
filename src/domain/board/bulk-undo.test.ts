import { describe, expect, it } from 'vitest';
import { aMix, aPlayer, aUser } from '../../testing/builders';
import { DAILY } from '../playback/mix';
import { planUndo } from './bulk-undo';
import { retryRulesFor } from './plan-rules';

function undoOf(before, command, now, status = 'confirmed') {
  const item = { before: aPlayer(before), command, status };
  const fleet = {
    user: aUser(),
    tables: {},
    expectedOf: (player) => player,
    mixTermsOf: () => undefined,
    mixesByZone: new Map([['21', []]]),
  };
  const entry = planUndo(item, aPlayer(now), fleet);
  return entry.command ?? entry.reason;
}

const TO_60 = { kind: 'volume', percent: 60 };
const TO_LIFT = { kind: 'mix', playback: { ...DAILY, mixId: '31' } };

it.each([
  [{ volume: 87 }, TO_60, { volume: 60 }, { kind: 'volume', percent: 87 }],
  [{ volume: null }, TO_60, { volume: 60 }, 'no-way-back'],
  [{ volume: 87 }, TO_60, { volume: 20 }, 'changed-since'],
  [{ volume: 87 }, TO_60, { volume: 87 }, 'already-set'],
  [{ volume: 87 }, TO_60, { volume: 60, lastCheckin: null }, 'offline'],
  [{}, { kind: 'mute', muted: true }, { muted: true }, { kind: 'mute', muted: false }],
  [{}, TO_LIFT, { mixId: '31' }, { kind: 'mix', playback: DAILY }],
  [{ mixName: 'NO_LIST' }, TO_LIFT, { mixId: '31' }, 'no-way-back'],
  [{ mixId: '31' }, TO_LIFT, { mixId: '31' }, 'no-way-back'],
  [{ mixId: '9' }, TO_LIFT, { mixId: '31' }, 'no-such-mix'],
])('from %j, told %j, and now %j, undoes with %j', (before, command, now, expected) => {
  expect(undoOf(before, command, now)).toEqual(expected);
});

it('takes back a command that the player may yet carry out', () => {
  expect(undoOf({}, TO_60, {}, 'timed-out')).toEqual({ kind: 'volume', percent: 40 });
});

describe('with nothing pending', () => {
  const plain = (more = {}) => ({
    user: aUser(),
    tables: {},
    mixesByZone: new Map(),
    expectedOf: (player) => player,
    mixTermsOf: () => undefined,
    ...more,
  });
  const outcomeOf = ({ reason, command, wanted }) => [reason, command ?? wanted];
  const LOUDER = {
    before: { volume: 40 },
    command: { kind: 'volume', percent: 60 },
    status: 'confirmed',
  };

  it('brings an earlier mix back once through, if its zone still has it', () => {
    const item = {
      before: { mixId: '31', mixName: 'Friday Lift' },
      command: { kind: 'mix', playback: DAILY },
      status: 'confirmed',
    };
    const undo = (mixes) =>
      outcomeOf(
        planUndo(item, aPlayer(), plain({ mixesByZone: new Map(mixes && [['21', mixes]]) })),
      );
    expect([undo([aMix({ id: '9' }), aMix()]), undo([aMix({ id: '9' })]), undo(undefined)]).toEqual(
      [
        [
          undefined,
          {
            kind: 'mix',
            playback: {
              mixId: '31',
              name: 'Friday Lift',
              durationS: 9000,
              loop: false,
              shuffle: false,
            },
          },
        ],
        ['no-such-mix', undefined],
        ['mixes-unknown', undefined],
      ],
    );
  });

  it('leaves an item that was replaced, undone by hand or never made', () => {
    const mute = {
      before: { muted: false },
      command: { kind: 'mute', muted: true },
      status: 'confirmed',
    };
    const undo = (item, report) => outcomeOf(planUndo(item, aPlayer(report), plain()));
    expect([
      undo({ ...LOUDER, status: 'replaced' }, { volume: 80 }),
      undo(mute, {}),
      undo({ ...LOUDER, command: null }, {}),
    ]).toEqual([
      ['changed-since', { kind: 'volume', percent: 40 }],
      ['already-set', { kind: 'mute', muted: false }],
      ['no-way-back', undefined],
    ]);
  });

  it('tries an undo again by its own record, once its change is no longer kept', () => {
    const undo = { action: null, isUndo: true, undoOf: 'dropped', startedAtMs: 0 };
    const again = (volume, more?, item = LOUDER) =>
      outcomeOf(
        retryRulesFor(undo, []).planOne(
          { ...item, player: aPlayer() },
          aPlayer({ volume }),
          plain(more),
        ),
      );
    expect([
      again(40),
      again(60),
      again(80),
      again(40, { expectedOf: () => aPlayer({ volume: 80 }) }),
    ]).toEqual(
      [undefined, 'already-set', 'changed-since', 'changed-since'].map((reason) => [
        reason,
        LOUDER.command,
      ]),
    );
    expect(again(40, {}, { command: null })).toEqual(['no-way-back', undefined]);
  });
});
