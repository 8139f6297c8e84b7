import { expect, it } from 'vitest';
import { aPlayer, aUser } from '../../testing/builders';
import { DAILY } from '../playback/mix';
import { planUndo } from './bulk-undo';

function undoOf(before, command, now, status = 'confirmed') {
  const item = { before: aPlayer(before), command, status };
  const fleet = {
    user: aUser(),
    tables: {},
    expectedOf: (player) => player,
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
