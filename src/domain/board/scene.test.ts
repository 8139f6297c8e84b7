import { expect, it } from 'vitest';
import { aMix, aPlayer, aUser } from '../../testing/builders';
import { itemKey } from './bulk-run';
import { asScene, mutedNote, roomSettingsText, sceneOf } from './scene';
import { needsMixes, planScene, sceneItems } from './scene-plan';

const room = (foreignId, more) => aPlayer({ foreignId, ...more });
const JAZZ = aMix({ name: 'Jazz' });
const ROOMS = [
  room('1', { mixId: '31', mixName: 'Jazz', volume: 60 }),
  room('2', { typeId: 3 }),
  room('3', { mixName: 'NO_LIST' }),
  room('4', { mixId: '9', mixName: '', volume: 0 }),
  room('5', { lastCheckin: null }),
];
const SCENE = sceneOf('Party', '10', true, ROOMS);
const ITEMS = sceneItems(SCENE);

it('holds what each room that can be reached is set to', () => {
  expect(SCENE).toMatchObject({ kind: 'scene', name: 'Party', locationId: '10', loops: true });
  expect(SCENE.rooms.map(roomSettingsText)).toEqual(['Jazz, 60%', 'Daily Playlists', '40%']);
  expect(
    ITEMS.map((item) =>
      [itemKey(item), item.status, item.reason, needsMixes(SCENE, item)].join(' '),
    ),
  ).toEqual([
    '1-1 mix left-out gone true',
    '1-1 volume left-out gone false',
    '3-2 mix left-out gone false',
    '1-3 volume left-out gone false',
  ]);
});

it('reads back only a whole scene', () => {
  const withRoom = (changes) => asScene({ ...SCENE, rooms: [{ ...SCENE.rooms[0], ...changes }] });
  expect([
    asScene(JSON.parse(JSON.stringify(SCENE))),
    asScene({ ...SCENE, loops: 1 }).loops,
    withRoom({ volume: 100, mix: { name: 'A', id: 1 } }).rooms[0].mix,
  ]).toEqual([SCENE, false, { name: 'A' }]);
  const broken = [
    { title: 1 },
    { volume: 0 },
    { volume: 101 },
    { volume: '50' },
    { mix: {} },
    { mix: undefined },
    { typeId: null },
  ].map(withRoom);
  const others = [
    null,
    { ...SCENE, kind: 'group' },
    { ...SCENE, locationId: 1 },
    { ...SCENE, rooms: 1 },
    { ...SCENE, rooms: [SCENE.rooms[0], SCENE.rooms[0]] },
  ].map(asScene);
  expect([...broken, ...others]).toEqual(Array(12).fill(null));
});

it('plans each setting, and starts no mix that is playing', () => {
  function plan(index, player, scene = SCENE, mixes = [JAZZ]) {
    const entry = planScene(scene, ITEMS[index], player, {
      user: aUser(),
      tables: {},
      expectedOf: (same) => same,
      mixTermsOf: () => ({ endsAtMs: null, shuffle: false }),
      mixesByZone: new Map([[player.zoneId, mixes]]),
    });
    return entry.reason ?? entry.command.playback ?? entry.command;
  }
  const empty = { ...SCENE, rooms: [] };
  expect([
    plan(0, room('1')),
    plan(0, room('1'), { ...SCENE, loops: false }),
    plan(1, room('1')),
    plan(2, { ...ROOMS[1], mixId: '5' }),
  ]).toMatchObject([
    { mixId: '31', loop: true, shuffle: false },
    { loop: false, durationS: JAZZ.durationS },
    { kind: 'volume', percent: 60 },
    { mixId: 'auto' },
  ]);
  expect([
    plan(0, ROOMS[0]),
    plan(0, room('1'), SCENE, []),
    plan(0, ROOMS[4]),
    plan(1, ROOMS[1]),
    plan(2, ROOMS[1]),
    plan(0, room('1'), empty),
    plan(1, room('1'), empty),
    needsMixes(empty, ITEMS[0]),
  ]).toEqual([
    'already-set',
    'no-such-mix',
    'offline',
    'wrong-type',
    'already-set',
    'gone',
    'gone',
    true,
  ]);
});

it('says how many rooms are still muted', () => {
  const muted = room('1', { muted: true });
  expect([
    mutedNote([muted, muted, room('2'), { ...ROOMS[4], muted: true }]),
    mutedNote(ROOMS),
  ]).toEqual([['1 room is still muted'], []]);
});
