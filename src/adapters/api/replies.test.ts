import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { inspectReply, parseReply } from '../http/schema';
import { tokensReply, userReply } from './account-replies';
import { locationZonesReply } from './http-locations-api';
import { mixesReply, playersReply } from './player-replies';
import { reasonsReply, zoneVotesReply } from './vote-replies';

const ROW = { playerTypeId: 1, locationZonePlayerId: 5 };
const playersIn = (players) => parseReply(playersReply, { data: { players } }).players;
const trackOf = (currentTrack) => playersIn({ ...ROW, currentTrack })[0].track;

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

it('takes numbers as strings, flags as digits, null for anything optional, and extra fields', () => {
  const [player] = playersIn({
    playerTypeId: '3',
    contactId: '9',
    locationZonePlayerId: null,
    volume: '60',
    canSkip: '1',
    canVote: 0,
    isShutdown: null,
    networkConfig: [],
    storeNumber: '0042',
    currentCustomListId: 0,
    extra: {},
  });
  expect(player).toMatchObject({
    foreignId: '9',
    zonePlayerId: '9',
    volume: 60,
    canSkip: true,
    canVote: false,
    shutDown: false,
    model: '',
    storeNumber: '0042',
    mixId: null,
    track: null,
    lastFive: [],
  });
});

it.each([[ROW], [[ROW]], [{ 3: ROW }]])('takes players as %j', (players) => {
  expect(playersIn(players)).toHaveLength(1);
});

it('drops and logs a malformed row, and shows the others', () => {
  expect(playersIn([{ ...ROW, volume: 'loud' }, ROW, null, { playerTypeId: 1 }])).toHaveLength(1);
  expect(console.warn.mock.calls[0][1]).toHaveLength(3);
  expect(console.warn.mock.calls[0][1][0]).toContain('0.volume');
});

it('does not pass off an unreadable list as an empty one', () => {
  expect([playersIn([]), playersIn(null)]).toEqual([[], []]);
  expect(() => playersIn([{}])).toThrow('bad-reply');
  expect(() => parseReply(playersReply, { data: {} })).toThrow('bad-reply');
});

it.each([
  [1_800_000_000, 1_800_000_000],
  ['1800000000', 1_800_000_000],
  ['2027-01-15T08:00:00Z', 1_800_000_000],
  ['a while ago', null],
])('reads the start %s as %s', (playingAt, startedAtS) => {
  expect(trackOf({ playingAt })).toMatchObject({ startedAtS });
});

it.each([
  [1, 'love'],
  ['2', 'leave'],
  [-1, null],
  [null, null],
  ['positive', 'love'],
  ['negative', 'leave'],
  ['neutral', null],
])('reads the vote %s as %s', (vote, expected) => {
  expect(trackOf({ votes: { vote } }).opinion.vote).toBe(expected);
});

it.each(['javascript:alert(1)', 'data:text/html,x', ' JavaScript:x'])(
  'has no cover at %s',
  (cover) => {
    expect(trackOf({ album: { cover } }).cover).toBeNull();
  },
);

it('takes [] for an empty map, and payloads bare or under data', () => {
  expect(parseReply(zoneVotesReply, { data: { votes: [] } }).votes.size).toBe(0);
  for (const wrap of [(payload) => payload, (data) => ({ data })]) {
    expect(parseReply(tokensReply, wrap({ access_token: 'a' })).access_token).toBe('a');
    expect(parseReply(mixesReply, wrap([{ id: 1, name: 'Jazz' }]))).toHaveLength(1);
    expect(
      parseReply(userReply, wrap({ email: 'a@example.com', demo_signup_zones: 7 })).signupZones,
    ).toEqual([]);
  }
});

it('either reads any JSON or names what does not fit', () => {
  const schemas = [
    playersReply,
    mixesReply,
    userReply,
    tokensReply,
    reasonsReply,
    zoneVotesReply,
    locationZonesReply,
  ];
  const key = fc.constantFrom('players', 'votes', 'positive', 'locations', 'email', 'data');
  holdsForAll(
    fc.property(fc.dictionary(key, fc.jsonValue()), (body) => {
      for (const { result, problems } of schemas.map((schema) => inspectReply(schema, body))) {
        expect(result.success || problems.length > 0).toBe(true);
      }
    }),
  );
});

it('never loses a good player to any value in the row beside it', () => {
  const field = fc.constantFrom(
    'volume',
    'currentTrack',
    'lastFive',
    'lastCheckin',
    'esTitle',
    'canSkip',
    'networkConfig',
  );
  holdsForAll(
    fc.property(fc.dictionary(field, fc.jsonValue()), (noise) => {
      const players = playersIn([
        { ...ROW, ...noise },
        { ...ROW, locationZonePlayerId: 6 },
      ]);
      expect(players.at(-1).foreignId).toBe('6');
      expect(players.every(({ title, volume }) => title && !Number.isNaN(volume))).toBe(true);
    }),
  );
});
