import { describe, expect, it } from 'vitest';
import { accessPeriodChanges } from './access-periods';

// Two polls are more than a day apart, so that a player can leave between them.
const POLL_MS = 50_000_000;
const HELD = {
  player: 'a',
  place: 'here',
  sinceMs: 1,
  notedAtMs: 2,
  absences: 0,
  missedAtMs: null,
};

/** Each list is its players, a poll after the last. Another link records `a` up to list `seenUntil`. */
function after(lists, { held = [HELD], seenUntil = -1, pollsApart = 1, ...more } = {}) {
  let [period] = held;
  lists.forEach((players, index) => {
    const nowMs = (index + 1) * pollsApart * POLL_MS;
    const lastRecordedMs = () => Math.min(nowMs, (seenUntil + 1) * pollsApart * POLL_MS);
    const changes = accessPeriodChanges(period ? [period] : [], {
      players: new Map([...players].map((player) => [player, 'here'])),
      lastListedMs: nowMs,
      othersOf: () => [],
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
    { absences: 3, missedAtMs: POLL_MS },
  ]);
});

it.each([
  ['two lists without it', [...'bb'], { seenUntil: 9 }, 1],
  ['three', [...'bbb'], {}, 77],
  ['three within a day', [...'bbb'], { pollsApart: 0.5 }, 1],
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

describe('after a list that is days old', () => {
  const other = (notedAtMs, more) => ({
    notedAtMs,
    missedAtMs: null,
    isLinked: true,
    listedAtMs: 9,
    ...more,
  });
  const visit = (others, players = 'a', held = [HELD]) =>
    after([players], {
      held,
      lastListedMs: 5,
      pollsApart: 4,
      seenUntil: 9,
      othersOf: () => others,
    });

  it.each([
    ['nobody else has had the player', [], 1],
    ['a colleague’s link has had it all along', [other(3), other(8)], 1],
    ['somebody new has had it', [other(8)], 77],
    ['that colleague has no link', [other(3, { isLinked: false }), other(8)], 77],
    ['that colleague has lost it', [other(3, { missedAtMs: 7 }), other(8)], 77],
  ])('the period is right when %s', (_, others, sinceMs) =>
    expect(visit(others).sinceMs).toBe(sinceMs),
  );

  it('a player that is still elsewhere has left', () =>
    expect(visit([other(8)], 'b')).toMatchObject({ absences: 3, missedAtMs: 5 }));

  it('the newcomer’s next list says whether it had left', () => {
    const doubted = visit([other(8)]);
    const next = (more) => visit([other(8, more)], 'a', [doubted]);
    const later = doubted.notedAtMs + 1;
    expect([
      next({}),
      next({ listedAtMs: later }),
      next({ listedAtMs: later, missedAtMs: later }),
    ]).toEqual([doubted, HELD, { ...doubted, earlier: undefined }]);
  });
});
