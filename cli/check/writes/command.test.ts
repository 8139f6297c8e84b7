import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DIALECTS } from '../../../mock-api/options';
import { useMock } from '../../../mock-api/testing/harness';
import { checkAgainst } from '../../testing/check-against';
import { TRIALS } from './trials';

const mock = useMock();
const { run } = checkAgainst(mock);
const flags = { writes: '', player: '1-101', yes: '', wait: '10' };

async function settings() {
  await mock.advance(2);
  const { body: players } = await mock.control('GET /players');
  const { body: votes } = await mock.control('GET /db/votes');
  return [
    players.map((one) => [one.volume, one.clientDidSetMuted, one.currentCustomListId]),
    votes,
  ];
}

const writes = async () =>
  (await mock.control('GET /requests')).body
    .filter(({ method, path }) => method !== 'GET' && !path.startsWith('/login'))
    .map(({ method, path, body }) => `${method} ${path} ${body}`);

it.each(DIALECTS)('tries each write on a %s API, puts it back, and never pays', async (dialect) => {
  await mock.control('POST /reset', { dialect });
  const before = await settings();
  const { passed, about, questions } = await run({ flags });
  for (const { name } of TRIALS)
    expect(about(name)).toMatch(/^\w+ +shown\n.*HTTP 20[01], .*after \d s\n/);
  expect(about('volume')).toContain('confirms: `location_zone_player_id`');
  expect([passed, questions, await settings()]).toEqual([true, [], before]);
  expect((await writes()).join()).not.toMatch(/payment|onboarding/);
});

it('puts back a vote, a reason, a comment and a custom mix that were there', async () => {
  const manager = await mock.signIn();
  await mock.control('PATCH /players/1/102', { nextTrack: true });
  const { stationCode, currentTrack } = await manager.player('1/102');
  const track = { station_code: stationCode, track_code: currentTrack.code };
  const [{ vote_reason_id }] = (await manager.send('GET /vote/reasons')).body.positive;
  await manager.data('POST /station/vote', { ...track, override_vote_type: 'positive' });
  await manager.data('POST /station/vote/reason', { ...track, vote_reason_id, comment: 'Ours' });
  const before = await settings();
  const { passed } = await run({ flags: { ...flags, player: '1-102' } });
  expect([passed, await settings()]).toEqual([true, before]);
});

it('asks first, by the player’s name, and writes nothing without a yes', async () => {
  const { passed, questions } = await run({ flags: { ...flags, yes: undefined } });
  expect([passed, questions, await writes()]).toEqual([
    false,
    [expect.stringContaining('Dining Room" (1-101)')],
    [],
  ]);
  expect((await run({ flags: { ...flags, yes: undefined }, answer: true })).passed).toBe(true);
});

it('writes to no other player when the named one is not there', async () => {
  const { passed, report } = await run({ flags: { ...flags, player: '1-9999' } });
  expect(report).toContain('player 1-9999 could not be read');
  expect([passed, await writes()]).toEqual([false, []]);
});

it('puts back the change in hand on Ctrl+C, and starts no other', async () => {
  const before = await settings();
  const { passed, about } = await run({ flags, onWait: (interrupt) => interrupt() });
  expect(await writes()).toEqual([
    'PATCH /location_zone_player/101 volume=84',
    'PATCH /location_zone_player/101 volume=87',
  ]);
  expect([passed, about('mute'), await settings()]).toEqual([
    false,
    expect.stringContaining('interrupted'),
    before,
  ]);
});

it('fails a change that the report never shows, except a mute', async () => {
  await mock.control('PATCH /players/1/101', { ignoresCommands: true });
  const { passed, report, about } = await run({ flags });
  expect(report).toContain('FAIL  The volume was accepted, and the report never showed it.');
  expect(report).toContain('Note  The mute was accepted');
  expect([passed, about('volume')]).toEqual([false, expect.not.stringContaining('confirms')]);
});

it('says what to do by hand when it cannot put a change back', async () => {
  await mock.control('POST /faults', { method: 'PATCH', kind: 403, skip: 1 });
  const { passed, report } = await run({ flags });
  expect(report).toContain('FAIL  The volume may not be as it was. By hand: set the volume to 87.');
  expect(passed).toBe(false);
});

it('names assumptions in the words of their page in the manual', () => {
  const page = readFileSync('docs/assumptions.md', 'utf8');
  for (const text of TRIALS.flatMap(({ assumptions }) => assumptions)) expect(page).toContain(text);
});
