import { expect, it } from 'vitest';
import { aMix, anOption, aPlayer, aUser } from '../../testing/builders';
import { isCarriedOut, obstacleTo } from './command';
import { DAILY } from './mix';
import { durationsOf, playbackOf } from './mix-choices';

const custom = playbackOf(aMix(), aPlayer(), durationsOf(aMix())[0], false);

it.each([
  [{ kind: 'volume', percent: 60 }, { volume: 60 }, true],
  [{ kind: 'volume', percent: 60 }, { volume: 59 }, true],
  [{ kind: 'volume', percent: 60 }, { volume: 56 }, false],
  [{ kind: 'volume', percent: 4 }, { volume: 0 }, false],
  [{ kind: 'volume', percent: 0 }, { volume: 0 }, true],
  [{ kind: 'mute', muted: true }, { muted: true }, true],
  [{ kind: 'mute', muted: false }, { muted: true }, false],
  [{ kind: 'mix', playback: custom }, { mixId: '31' }, true],
  [{ kind: 'mix', playback: custom }, { mixId: '32' }, false],
  [{ kind: 'mix', playback: DAILY }, {}, true],
  [{ kind: 'mix', playback: DAILY }, { mixName: 'NO_LIST' }, false],
])('%o is carried out by %o: %s', (command, report, done) => {
  expect(isCarriedOut(command, aPlayer(report), {})).toBe(done);
});

it.each([
  ['volume', {}, [35], null],
  ['mute', { typeId: 2 }, [35], null],
  ['volume', { typeId: 3 }, [35], 'wrong-type'],
  ['mute', { typeId: 4 }, [35], 'wrong-type'],
  ['volume', {}, [], 'no-permission'],
  ['mix', { typeId: 4 }, [], null],
  ['mix', {}, [35, 16], 'no-permission'],
  ['mix', { lastCheckin: 0 }, [], 'offline'],
  ['mix', { shutDown: true }, [], 'shut-down'],
  ['mix', { demoSignupStatusId: 4 }, [], null],
  ['mix', { demoSignupStatusId: 4, lastCheckin: null }, [], 'pending'],
])('%s on %o with options %j meets %s', (kind, player, ids, obstacle) => {
  const user = aUser({ options: ids.map((id) => anOption(id)) });
  expect(obstacleTo(kind, aPlayer(player), user)).toBe(obstacle);
});
