import { beforeEach, expect, it, vi } from 'vitest';
import { tokensReply, userReply } from '../account/account-replies';
import { parseReply } from '../http/schema';
import { mixesReply } from '../playback/mix-replies';
import { zoneVotesReply } from '../votes/vote-replies';
import { playersReply } from './player-replies';

const ROW = { playerTypeId: 1, locationZonePlayerId: 5 };
const playersIn = (players) => parseReply(playersReply, { data: { players } }).rows;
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

it('drops, counts and logs a row without an identity, and no other', () => {
  const players = [{ ...ROW, volume: 'loud' }, ROW, null, { playerTypeId: 1 }];
  const { rows, unreadable } = parseReply(playersReply, { data: { players } });
  expect([rows.map(({ volume }) => volume), unreadable]).toEqual([[null, null], 2]);
  expect(console.warn.mock.calls[0][1]).toHaveLength(2);
});

it.each([false, 'eth0'])('gives a field of %j its default', (odd) => {
  const currentTrack = { title: 'Kept', votes: odd, artist: odd };
  expect(playersIn({ ...ROW, lastCheckin: odd, networkConfig: odd, currentTrack })).toMatchObject([
    { lastCheckin: null, model: '', track: { title: 'Kept', opinion: { vote: null } } },
  ]);
});

it('tells an empty list from a reply that holds none', () => {
  expect([playersIn([]), playersIn(null), playersIn(false)]).toEqual([[], [], []]);
  for (const schema of [playersReply, mixesReply]) {
    expect(parseReply(schema, { code: 200, data: null }).rows).toEqual([]);
    expect(() => parseReply(schema, { data: 'soon' })).toThrow('bad-reply');
  }
  expect(() => parseReply(playersReply, { data: {} })).toThrow('bad-reply');
});

it.each([
  [1_800_000_000, 1_800_000_000],
  ['1800000000', 1_800_000_000],
  ['2027-01-15T08:00:00Z', 1_800_000_000],
  ['2027-01-15 08:00:00', 1_800_000_000],
  ['2027-01-15T08:00:00.000000', 1_800_000_000],
  ['2027-01-15 03:00:00-05', 1_800_000_000],
  ['2027-01-15T09:00:00+0100', 1_800_000_000],
  ['0000-00-00 00:00:00', null],
  ['a while ago', null],
])('reads the start %s as %s', (playingAt, startedAtS) => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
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

it("reads the user's unfinished sign-ups", () => {
  const user = { id: 1, demo_signup_zones: [{ location_id: 310, demo_signup_status_id: '12' }] };
  expect(parseReply(userReply, user).signupZones).toEqual([{ locationId: '310', statusId: 12 }]);
});

it('takes [] for an empty map, and payloads bare or under data', () => {
  expect(parseReply(zoneVotesReply, { data: { votes: [] } }).votes.size).toBe(0);
  for (const wrap of [(payload) => payload, (data) => ({ data })]) {
    expect(parseReply(tokensReply, wrap({ access_token: 'a' })).access_token).toBe('a');
    expect(parseReply(mixesReply, wrap([{ id: 1, name: 'Jazz' }])).rows).toHaveLength(1);
    expect(
      parseReply(userReply, wrap({ email: 'a@example.com', demo_signup_zones: 7 })).signupZones,
    ).toEqual([]);
  }
});
