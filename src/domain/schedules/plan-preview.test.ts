import { expect, it } from 'vitest';
import { aMix, aPlayer, aUser } from '../../testing/builders';
import { playerKey } from '../players/player';
import { previewOf } from './plan-preview';
import { wantedAt } from './planner';
import { runsInRoom } from './room-runs';

const DAYS = [1, 2, 3, 4, 5, 6, 7];
const open = (start, end, dates = []) => ({ week: [{ days: DAYS, start, end }], dates });
const room = (foreignId, locationName, zoneName = 'Bar') =>
  aPlayer({ foreignId, locationId: locationName, locationName, zoneName });
const PLAYERS = [
  room('1', 'Quay'),
  room('2', 'Quay', 'Patio'),
  room('3', 'Airport'),
  room('4', 'New'),
];
const HOURS = {
  Quay: open('09:00', '21:00', [{ date: '2020-12-25', yearly: true }]),
  Airport: open('12:00', '23:00'),
};
const BRUNCH = { name: 'Brunch', days: DAYS, start: 'open-30', end: '11:00', mix: 'Jazz' };
const schedule = (name, more = {}) => ({
  kind: 'schedule',
  id: name,
  name,
  players: PLAYERS.map(playerKey),
  blocks: [],
  isRunning: true,
  ...more,
});
const DEFAULT = schedule('Default', {
  everyone: true,
  blocks: [BRUNCH],
  whenClosed: { muted: true },
  rooms: { patio: { volume: 40 } },
  volumeRange: { min: 0, max: 70 },
});
const party = (more = {}) => ({
  ...schedule('Party'),
  kind: 'event',
  start: '2027-03-05T19:00',
  end: '2027-03-05T22:00',
  volume: 60,
  ...more,
});

const preview = (plan, plans = [], more = {}) =>
  previewOf({
    plan,
    plans,
    players: PLAYERS,
    factsOf: (player) => ({
      timeZone: 'UTC',
      hours: HOURS[player.locationName],
      room: player.zoneName,
    }),
    user: aUser(),
    mixesByZone: null,
    nowMs: Date.parse('2027-03-01T00:00Z'),
    ...more,
  });
const keysBy = (map) => [...map].map(([key, some]) => `${key.name ?? key}: ${some.map(playerKey)}`);

it('shows any room on any date, with its hours and its range', () => {
  const { weekIn } = preview(DEFAULT);
  const { hours, coming } = weekIn(PLAYERS[1], '2027-12-24');
  expect([hours, weekIn(PLAYERS[1], '2027-12-25').hours, weekIn(PLAYERS[3]).hours]).toEqual([
    'Open 9:00 AM to 9:00 PM',
    'Closed',
    null,
  ]);
  expect(coming.slice(1, 4)).toMatchObject([
    {
      fromMs: Date.parse('2027-12-24T08:30Z'),
      text: 'Jazz, for Brunch · Volume 40%, for Default · At most 70%, for Default',
    },
    { text: 'Volume 40%, for Default · At most 70%, for Default' },
    { fromMs: Date.parse('2027-12-24T21:00Z'), toMs: Date.parse('2027-12-26T08:30Z') },
  ]);
});

it('lets the range of a plan that reaches beyond the user’s stores settle a conflict', () => {
  const own = schedule('Own', { volumeRange: { min: 80, max: 100 } });
  const office = { ...DEFAULT, players: ['1-1'], hasOthers: true };
  expect(preview(own, [office]).weekIn(PLAYERS[0]).coming[0].text).toBe('At most 70%, for Default');
});

it('names short days, stores without hours, overlaps, unknown rooms and volumes out of range', () => {
  const late = { name: 'Late', days: [1], start: '20:00', end: '22:00', volume: 90 };
  const last = { name: 'Last hour', days: [1], start: 'close-60', end: 'close', volume: 30 };
  const plan = { ...DEFAULT, blocks: [BRUNCH, late, last], rooms: { Roof: { mix: 'Jazz' } } };
  expect(preview(plan).warnings).toEqual([
    expect.stringMatching(/^“Brunch” would end before it starts .* in Airport\.$/),
    expect.stringMatching(/^No opening hours are set for New\./),
    '“Late” and “Last hour” overlap, and both set the volume, in Quay. The one that starts later takes over.',
    'No store in this schedule has a room called “Roof”.',
    '“Late” sets 90%, which is outside the range of “Default”, 0–70%.',
  ]);
});

it('names the stores where a narrower plan wins, and those where this one displaces another', () => {
  const airport = schedule('Airport week', { group: 'g', players: ['1-3'] });
  const idle = [{ isPaused: true }, { isRunning: false }].map((more) => schedule('Idle', more));
  const wide = preview(DEFAULT, [airport, ...idle]);
  expect([keysBy(wide.outrankedBy), keysBy(wide.displaces), wide.clashes]).toEqual([
    ['Airport week: 1-3'],
    [],
    [],
  ]);
  expect(wide.warnings.join()).not.toMatch('Airport');
  expect(keysBy(preview(airport, [DEFAULT]).displaces)).toEqual(['Default: 1-3']);
  const own = party({ id: 'o', name: 'Own', players: ['1-1'] });
  expect(keysBy(preview(party({ everyone: true }), [own, DEFAULT]).outrankedBy)).toEqual([
    'Own: 1-1',
  ]);
});

it('offers to move the stores in a clash, and shows them as moved', () => {
  const plan = schedule('Mine', { players: ['1-1', '1-3'], blocks: [BRUNCH] });
  const rivals = [schedule('A', { players: ['1-1', '1-2'] }), schedule('B', { players: ['1-3'] })];
  const { clashes, canMove, weekIn } = preview(plan, rivals);
  expect([clashes, canMove, weekIn(PLAYERS[0]).coming[0].text]).toEqual([
    [
      '“A” is already the schedule of Quay.',
      '“B” is already the schedule of Airport. Moving leaves “B” with no store, so it will be paused.',
    ],
    true,
    'Jazz, for Brunch',
  ]);
  expect(preview(plan, [{ ...rivals[0], hasOthers: true }]).canMove).toBe(false);
  expect(preview({ ...plan, isPaused: true }, rivals).clashes).toEqual([]);
});

it('knows where closing mutes an event', () => {
  const own = schedule('Own', { players: ['1-2'], blocks: [BRUNCH] });
  const christmas = party({ start: '2027-12-25T13:00', end: '2027-12-25T14:00' });
  expect(
    [
      preview(party(), [DEFAULT]),
      preview(DEFAULT, [party(), own]),
      preview(christmas, [DEFAULT]),
      preview(party({ rooms: { Patio: { muted: false } } }), [DEFAULT]),
    ].map(({ muted }) => keysBy(muted)),
  ).toEqual([['Party: 1-1,1-2'], ['Party: 1-1'], ['Party: 1-1,1-2'], ['Party: 1-1']]);
});

it('finds a closed date months into a season', () => {
  const factsOf = () => ({ timeZone: 'UTC', hours: open('00:00', '00:00', HOURS.Quay.dates) });
  const season = (end) => party({ start: '2027-11-01T00:00', end, players: ['1-1'] });
  expect(
    ['2027-12-25T00:00', '2028-01-01T00:00'].map(
      (end) => preview(season(end), [DEFAULT], { factsOf }).muted.size,
    ),
  ).toEqual([0, 1]);
});

it('looks for a room’s mix in that room alone', () => {
  const plan = { ...DEFAULT, rooms: { Patio: { mix: 'Surf' } } };
  const mixesByZone = new Map(PLAYERS.map(({ zoneId }) => [zoneId, [aMix({ name: 'Jazz' })]]));
  expect(keysBy(preview(plan, [], { mixesByZone }).leftOut)).toEqual([
    'There is no mix called “Surf”, so the room goes on without it, usually with Daily Playlists. Choose another mix, or ask support to add this one.: 1-2',
  ]);
});

it('shares no answer between stores that the planner tells apart', () => {
  const times = ['02:00', '09:00', '19:30', '21:00', '21:45', '23:00'];
  const all = times.flatMap((start) => times.map((end) => open(start, end)));
  const players = all.map((_, index) => room(String(index), `Store ${index}`));
  const factsOf = ({ foreignId }) => ({ timeZone: 'UTC', hours: all[foreignId] });
  const keys = players.map(playerKey);
  const blocks = [
    { days: DAYS, start: 'close', end: 'close+30', mix: 'Jazz' },
    { days: DAYS, start: 'open-60', end: 'open', muted: false },
  ];
  const plans = [{ ...DEFAULT, players: keys, blocks }, party({ players: keys })];
  const fromMs = Date.parse('2027-03-05T19:00Z');
  const quarters = Array.from({ length: 12 }, (_, index) => fromMs + index * 900_000);
  const expected = players.filter((player) => {
    const runs = runsInRoom(plans, factsOf(player), fromMs, fromMs + 3 * 3_600_000);
    return quarters.some((ms) => wantedAt(runs, 'mute', ms)?.value);
  });
  expect([expected.length > 0, expected.length < players.length]).toEqual([true, true]);
  expect([...preview(plans[1], plans, { players, factsOf }).muted.values()]).toEqual([expected]);
});

it('finds an overlap from Sunday night into Monday', () => {
  const blocks = [
    { name: 'Early', days: [1], start: 'open-60', end: 'open', mix: 'Jazz' },
    { name: 'Night', days: [7], start: '23:00', end: '08:30', mix: 'Surf' },
  ];
  expect(preview(schedule('Week', { players: ['1-1', '1-3'], blocks })).warnings).toEqual([
    expect.stringMatching(/^“Early” and “Night” overlap, and both set the mix, in Quay\./),
  ]);
});
