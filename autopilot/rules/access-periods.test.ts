import { describe, expect, it } from 'vitest';
import { accessPeriodChanges, rangesToHide } from './access-periods';

// Two polls are more than a day apart, so that a player can leave between them.
const POLL_MS = 50_000_000;
const HELD = {
  player: 'a',
  place: 'here',
  sinceMs: 1,
  notedAtMs: 2,
  absences: 0,
  missedAtMs: null,
  lastSeenMs: null,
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
])(
  'after %s, a player that somebody gained is seen since the right time',
  (_, lists, setup, sinceMs) => {
    const othersOf = () => [{ notedAtMs: Infinity }];
    expect(after([...lists, 'a'], { ...setup, othersOf })).toMatchObject({
      sinceMs,
      absences: 0,
      missedAtMs: null,
      lastSeenMs: null,
    });
  },
);

it.each([
  ['nobody', 5, []],
  ['a colleague', 3 * POLL_MS, [{ player: 'a', span: [5, 4 * POLL_MS], newcomer: null }]],
])('keeps the past of a player that %s saw while it was away for days', (_, recordedMs, hidden) => {
  const away = [{ ...HELD, absences: 3, missedAtMs: 6, lastSeenMs: 5 }];
  const list = {
    players: new Map([['a', 'here']]),
    lastListedMs: 4 * POLL_MS,
    nowMs: 4 * POLL_MS,
    lastRecordedMs: () => recordedMs,
    othersOf: () => [{ notedAtMs: 3 }],
  };
  expect([accessPeriodChanges(away, list), rangesToHide(away, list)]).toEqual([[HELD], hidden]);
});

describe('a list that comes days after the last', () => {
  const other = (notedAtMs, more) => ({
    userId: `u${notedAtMs}`,
    notedAtMs,
    missedAtMs: null,
    isLinked: true,
    ...more,
  });
  const hidden = (others, player = 'a', nowMs = 4 * POLL_MS) =>
    rangesToHide([HELD], {
      players: new Map([[player, 'here']]),
      lastListedMs: 5,
      nowMs,
      othersOf: () => others,
    });

  it.each([
    ['nobody else has had the player', [], []],
    ['a colleague’s link has had it all along', [other(3), other(8)], []],
    ['somebody new has had it', [other(8), other(9)], ['u8']],
    ['somebody new has had it, and lost it', [other(8, { missedAtMs: 9 })], [null]],
    ['that colleague has no link', [other(3, { isLinked: false }), other(8)], ['u8']],
    ['that colleague has lost it', [other(3, { missedAtMs: 7 }), other(8)], ['u8']],
  ])('hides the time between as is right when %s', (_, others, newcomers) =>
    expect(hidden(others)).toEqual(
      newcomers.map((newcomer) => ({ player: 'a', span: [5, 4 * POLL_MS], newcomer })),
    ),
  );

  it('hides it for good from a user who no longer has the player, and never within a day', () =>
    expect([hidden([other(8)], 'b'), hidden([other(8)], 'a', POLL_MS)]).toMatchObject([
      [{ newcomer: null }],
      [],
    ]));
});
