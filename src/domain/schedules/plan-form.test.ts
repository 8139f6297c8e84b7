import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { problemsIn } from '../shared/form';
import { keysIn, piecesIn, planFields, planIn, planRules } from './plan-form';

const EVENT = {
  kind: 'event',
  id: 'e',
  name: 'Party',
  players: ['1-1', '2-1'],
  start: '2027-03-05T19:00',
  end: '2027-03-05T22:00',
  mix: 'Jazz',
  volume: 70,
  muted: false,
  keeps: true,
};
const BLOCK = { days: [1, 2], start: '09:00', end: '11:00', muted: true };
const WEEK = { kind: 'schedule', id: 'w', name: 'Week', players: ['1-1'], blocks: [BLOCK] };

const CLOCKS = {
  zoneOf: (player) => (player === '1-1' ? 'UTC' : 'America/Denver'),
  nowMs: Date.parse('2027-03-01T12:00Z'),
};
const MORNING = { start: '2027-03-01T09:00', end: '2027-03-01T12:00' };

const CHAIN = { players: [aPlayer()], groups: [{ id: 'g', players: ['1-1'] }] };

function problems(plan, changes = {}) {
  const fields = { ...planFields(plan), ...changes };
  return problemsIn(planRules(fields, plan, CLOCKS, CHAIN), fields);
}

it('gives back the plan that it was filled from', () => {
  const bare = { ...EVENT, mix: undefined, volume: undefined, muted: undefined };
  expect(
    [EVENT, WEEK, bare].map((plan) =>
      planIn({ ...planFields(plan), name: ` ${plan.name} ` }, plan),
    ),
  ).toEqual([EVENT, WEEK, bare]);
  expect([problems(EVENT), problems(WEEK), keysIn('')]).toEqual([{}, {}, []]);
});

it('drops the pieces of a draft that cannot be read', () => {
  expect(
    ['{', '[{"day":1,"from":0,"minutes":5},{"day":1,"from":"x","minutes":5}]'].map(
      (json) => piecesIn(json).length,
    ),
  ).toEqual([0, 1]);
});

it.each([
  [
    EVENT,
    { name: '', players: '' },
    { name: 'Name is required', players: 'Choose at least one room' },
  ],
  [EVENT, { start: '', end: '' }, { start: 'Starts is required', end: 'Ends is required' }],
  [EVENT, { start: '0026-03-05T19:00' }, { start: 'Enter a four-digit year from 2000 to 2099' }],
  [EVENT, { end: '9999-03-05T19:00' }, { end: 'Enter a four-digit year from 2000 to 2099' }],
  [EVENT, { start: '2027-02-30T10:00' }, { start: 'Enter a date and a time' }],
  [EVENT, MORNING, {}],
  [EVENT, { ...MORNING, players: '1-1' }, { end: 'That time has passed' }],
  [EVENT, { end: EVENT.start }, { end: 'The event must end after it starts' }],
  [EVENT, { mix: '', volume: '', muted: '' }, { mix: 'Set a mix, a volume or a mute' }],
  [EVENT, { mix: '', muted: '', volume: '100' }, {}],
  [EVENT, { mix: '', volume: '' }, {}],
  [EVENT, { muted: '', volume: '' }, {}],
  [EVENT, { volume: '５' }, {}],
  ...['0', '101', '5x', '1.5'].map((volume) => [
    EVENT,
    { volume },
    { volume: 'Enter a volume from 1 to 100' },
  ]),
  [WEEK, { pieces: '[]' }, { pieces: 'Add at least one block' }],
])('names what is wrong, case %#', (plan, changes, expected) =>
  expect(problems(plan, changes)).toEqual(expected),
);

it('takes 100 blocks and no more', () => {
  const pieces = (length) =>
    JSON.stringify(
      Array.from({ length }, (_, index) => ({ day: 1, from: index * 10, minutes: 5, volume: 50 })),
    );
  expect([100, 101].map((count) => problems(WEEK, { pieces: pieces(count) }).pieces)).toEqual([
    undefined,
    'A schedule can have at most 100 blocks',
  ]);
});

it('puts two blocks that overlap under the week', () => {
  const blocks = [BLOCK, { ...BLOCK, start: '10:00' }];
  expect(Object.keys(problems({ ...WEEK, blocks }))).toEqual(['pieces']);
});

const ROOMS = {
  Patio: { volume: 40, mix: 'Jazz', muted: false, volumeRange: { min: 10, max: 100 } },
  Bar: { volumeRange: { min: 0, max: 100 } },
};
const RULES = {
  ...WEEK,
  players: [],
  everyone: true,
  except: ['12'],
  isPaused: true,
  volumeRange: { min: 0, max: 70 },
  rooms: ROOMS,
  whenClosed: { muted: true, rooms: ROOMS, volumeRange: { min: 5, max: 20 } },
  blocks: [
    { days: [1], start: 'open-30', end: '11:00', mix: 'Jazz' },
    { days: [2], start: '08:30', end: '11:00', mix: 'Jazz' },
    { days: [3], start: '08:30', end: '11:00', mix: 'Jazz', rooms: ROOMS },
    { days: [4], start: '08:30', end: '11:00', mix: 'Jazz', volumeRange: { min: 1, max: 2 } },
  ],
};

it('gives back every field of a plan that a script made', () => {
  const plans = [
    RULES,
    { ...EVENT, players: [], group: 'g', rooms: ROOMS, volumeRange: { min: 20, max: 80 } },
  ];
  expect(plans.map((plan) => planIn(planFields(plan), plan))).toEqual(plans);
  expect(plans.map((plan) => problems(plan))).toEqual([{}, {}]);
});

it('leaves out no store once the plan covers something else', () =>
  expect(planIn({ ...planFields(RULES), cover: 'group', group: 'g' }, RULES)).toEqual({
    ...RULES,
    everyone: undefined,
    except: undefined,
    group: 'g',
  }));

const BACKWARD =
  'The lowest volume, 80%, is above the highest, 70%, so this cannot be saved for Harbour Street';

it.each([
  [{ pieces: '[]', max: '70' }, {}],
  [{ pieces: '[]', closed: '{"muted":"true"}' }, {}],
  [{ pieces: '[]', rooms: '[{"name":"Patio","volume":"40"}]' }, {}],
  [{ min: '80', max: '70' }, { min: BACKWARD }],
  [{ min: '80', max: '70', cover: 'everyone', players: '' }, { min: BACKWARD }],
  [{ max: '0' }, { max: 'Enter a volume from 1 to 100' }],
  [{ closed: '{"min":"80","max":"70"}' }, { closed: BACKWARD }],
  [{ rooms: '[{"name":"Patio"}]' }, { rooms: 'Set a mix, a volume or a mute' }],
  [{ rooms: '[{"volume":"40"}]' }, { rooms: 'Choose a room' }],
  [{ cover: 'group', group: 'gone' }, { group: 'Choose a group' }],
])('checks a schedule’s rules, case %#', (changes, expected) =>
  expect(problems(WEEK, changes)).toEqual(expected),
);
