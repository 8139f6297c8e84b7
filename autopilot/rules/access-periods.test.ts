import { expect, it } from 'vitest';
import { accessPeriodChanges } from './access-periods';

const POLL_MS = 100_000;
const HELD = { player: 'a', sinceMs: 1, notedAtMs: 2, absences: 0, missedAtMs: null };

/** Each list is its players, a poll after the last. Another link records `a` up to list `seenUntil`. */
function after(lists, { held = [HELD], seenUntil = -1, pollsApart = 1, ...more } = {}) {
  let [period] = held;
  lists.forEach((players, index) => {
    const nowMs = (index + 1) * pollsApart * POLL_MS;
    const lastRecordedMs = () => Math.min(nowMs, (seenUntil + 1) * pollsApart * POLL_MS);
    const changes = accessPeriodChanges(period ? [period] : [], {
      players: new Set(players),
      isWhole: true,
      apiNowMs: 77,
      nowMs,
      pollMs: POLL_MS,
      lastRecordedMs,
      ...more,
    });
    period = changes.find(({ player }) => player === 'a') ?? period;
  });
  return period;
}

it('starts when a player enters the list, or at its first list if it has no past', () => {
  const anew = { ...HELD, sinceMs: 77, notedAtMs: POLL_MS };
  expect([
    after(['a'], { held: [] }),
    after(['a'], { held: [], lastRecordedMs: () => undefined }),
  ]).toEqual([anew, { ...anew, sinceMs: 0 }]);
  expect(after(['a'])).toBe(HELD);
});

it('counts only whole lists that lack the player, and up to three', () => {
  expect([after(['b']), after(['b'], { isWhole: false }), after([...'bbbbb'])]).toMatchObject([
    { absences: 1, missedAtMs: POLL_MS },
    HELD,
    { absences: 3, missedAtMs: 3 * POLL_MS },
  ]);
});

it.each([
  ['two lists without it', [...'bb'], { seenUntil: 9 }, 1],
  ['three', [...'bbb'], {}, 77],
  ['any number of empty ones', Array(9).fill(''), { seenUntil: 0 }, 1],
  ['empty ones, while another link saw it', Array(4).fill(''), { seenUntil: 9 }, 77],
  ['one without it, and a long silence', ['b'], { pollsApart: 50 }, 1],
  [
    'one without it, while another link saw it for long',
    ['b'],
    { pollsApart: 4, seenUntil: 9 },
    77,
  ],
  ['one without it, while another link saw it briefly', ['b'], { pollsApart: 3, seenUntil: 9 }, 1],
  ['an empty one, while another link saw it for long', [''], { pollsApart: 4, seenUntil: 9 }, 1],
])('after %s, a player that returns is seen since the right time', (_, lists, setup, sinceMs) => {
  expect(after([...lists, 'a'], setup)).toMatchObject({ sinceMs, absences: 0, missedAtMs: null });
});
