import { describe, expect, it } from 'vitest';
import { DEFAULT_STEPS } from '../../src/domain/playback/volume';
import { readingOf } from '../../src/domain/schedules/reading';
import { aMix, aPlayer, aUser, START_S } from '../../src/testing/builders';
import { afterLoggedChange, backToSchedule } from './by-person';
import { isMutedOrLoud, offPlanAtMs } from './off-plan';
import { reconcile } from './reconcile';
import { AT_REST, isHeld } from './setting-state';
import { afterAnswer, beginSending } from './tries';

const ms = (seconds) => (START_S + seconds) * 1000;
const MIX = aMix({ id: '31', name: 'Brunch', durationS: 3600 });
const BRUNCH = { mixId: '31', mixName: 'Brunch' };
const JAZZ = { mixId: '9', mixName: 'Jazz' };
const DAILY = { mixId: null, mixName: 'Daily Playlists' };
const FAILED = { refused: { kind: 'server', status: 503 } };
const LOST = { lost: { kind: 'timeout' } };
const block = (value, more) => ({
  cause: `plan ${value}`,
  planId: 'plan',
  name: 'Block',
  value,
  fromMs: ms(0),
  untilMs: ms(7200),
  ...more,
});

/** One setting of a player that starts at volume 40, unmuted, on the daily mix. */
function setting(kind, wanted, start = {}) {
  const room = { state: AT_REST, wanted, answer: 'accepted', mixes: [MIX], shown: start };
  /** Takes a report, which shows these fields and all before them. Gives what was sent, or the status. */
  room.see = (seconds, { ageS = 0, ...fields } = {}, more = {}) => {
    Object.assign(room.shown, fields);
    const nowMs = ms(seconds);
    const player = aPlayer({
      reportedAtS: START_S + seconds,
      receivedAtMs: nowMs,
      lastCheckin: START_S + seconds - ageS,
      ...room.shown,
    });
    const report = {
      player,
      user: aUser(),
      steps: room.steps ?? DEFAULT_STEPS,
      isLate: ageS > 150,
      mixes: room.mixes,
    };
    const { wanted, range } = room;
    const situation = { kind, nowMs, wanted, range, report, pollMs: 600_000, ...more };
    const { state, command, ended, endedReturn } = reconcile(room.state, situation);
    Object.assign(room, { ended, endedReturn });
    room.state = JSON.parse(
      JSON.stringify(
        command
          ? afterAnswer(beginSending(state, command, player, nowMs), state, room.answer)
          : state,
      ),
    );
    if (!command) return room.state.target?.isByHand ? 'by hand' : room.state.target?.status;
    const { playback, percent, muted } = command;
    return `send ${playback ? `${playback.name} ${playback.durationS}` : (percent ?? muted)}`;
  };
  room.next = (next, ...report) => {
    room.wanted = next;
    return room.see(...report);
  };
  room.log = (seconds, value) => (room.state = afterLoggedChange(room.state, value, ms(seconds)));
  /** The minutes at which it sends. */
  room.tries = (from, to, report) =>
    Array.from({ length: to - from + 1 }, (_, index) => from + index).filter((minute) =>
      /send/.test(room.see(minute * 60, report)),
    );
  return room;
}

function reached(kind, value, shown, more) {
  const room = setting(kind, block(value, more));
  room.see(0);
  expect(room.see(5, shown)).toBe('confirmed');
  return room;
}

describe('a report that', () => {
  it.each([
    ['volume', 60, { volume: null }],
    ['volume', 60, { volume: 0, muted: true }],
    ['mute', true, { isMuteUnread: true }],
    ['mix', 'Brunch', { mixName: '' }],
  ])('cannot be read proves nothing of a %s of %s: %j', (kind, value, shown) => {
    const room = setting(kind, block(value));
    room.see(0);
    expect([room.see(300, { ...shown, ageS: 250 }), room.tries(6, 60), room.see(3660)]).toEqual([
      'sent',
      [6, 7, 9],
      'unconfirmed',
    ]);
    expect(offPlanAtMs(room.state)).toBeUndefined();
  });

  it('can be read again takes up an unconfirmed target', () => {
    const room = setting('volume', block(60));
    room.see(0);
    room.tries(1, 30, { volume: null });
    expect(room.see(1900, { volume: 40 })).toBe('send 60');
  });

  it('shows the daily mix after a timed one starts that again, if a minute of the block is left', () => {
    const after = (seconds, shown, more) =>
      reached('mix', 'Brunch', BRUNCH, more).see(seconds, shown);
    expect([
      after(3539, DAILY),
      after(3540, DAILY),
      after(3700, BRUNCH),
      after(3700, JAZZ),
      after(7140, DAILY),
      after(7141, DAILY),
      after(3600, DAILY, { keeps: true }),
    ]).toEqual([
      'by hand',
      'send Brunch 3600',
      'confirmed',
      'by hand',
      'send Brunch 60',
      'confirmed',
      'confirmed',
    ]);
  });

  it.each([
    [60, 'confirmed'],
    [57, 'confirmed'],
    [64, 'confirmed'],
    [68, 'sent'],
  ])('shows volume %i for 61 at once is %s', (volume, status) => {
    const room = setting('volume', block(61));
    expect([room.see(0), room.see(5, { volume })]).toEqual(['send 60', status]);
  });

  it('has not moved from within a step is no proof, and no fault', () => {
    const room = setting('volume', block(60), { volume: 61 });
    expect([room.tries(0, 60), room.state.target.status]).toEqual([[0, 1, 3], 'unconfirmed']);
  });

  it('shows the value from before is a lost command, once its check-in is 60 s after the try', () => {
    const room = setting('mute', block(true));
    expect([room.see(0), room.see(70, { ageS: 11 }), room.see(70, { ageS: 10 })]).toEqual([
      'send true',
      'sent',
      'send true',
    ]);
  });

  it('shows an earlier target that was never seen is a late command, for 10 minutes', () => {
    const after = (...seconds) => {
      const room = setting('volume', block(80));
      room.see(0);
      expect([room.next(null, 30), room.see(100)]).toEqual(['send 40', 'accepted']);
      return [room.see(seconds[0]), room.see(seconds[1], { volume: 80 })][1];
    };
    expect([after(200, 300), after(630, 700)]).toEqual(['send 40', 'accepted']);
  });

  it('shows such a target long after a later one was confirmed is a person’s change', () => {
    const room = setting('volume', block(80));
    room.see(0);
    room.next(block(60), 30);
    room.tries(1, 20);
    expect([room.see(1300, { volume: 60 }), room.see(1400, { volume: 80 })]).toEqual([
      'confirmed',
      'by hand',
    ]);
  });

  it('shows NO_LIST, or a change after a gap in check-ins, is a restart', () => {
    expect(reached('mix', 'Brunch', BRUNCH).see(600, { mixId: null, mixName: 'NO_LIST' })).toBe(
      'send Brunch 3600',
    );
    const [restarted, unchanged] = [0, 1].map(() => reached('volume', 60, { volume: 60 }));
    [restarted, unchanged].forEach((room) => room.see(600, { ageS: 240 }));
    expect([
      restarted.see(900, { volume: 87 }),
      unchanged.see(900),
      unchanged.see(1200, { volume: 87 }),
    ]).toEqual(['send 60', 'confirmed', 'by hand']);
  });

  it('shows volume 0 after our unmute brings back the baseline, or the block’s volume', () => {
    const muted = { isOwed: true, target: { name: 'Night', value: true, status: 'confirmed' } };
    const unmuted = { target: { value: false, status: 'confirmed' } };
    const sent = [setting('volume', null), reached('volume', 60, { volume: 60 })].map((room) => {
      room.see(10);
      room.see(600, { volume: 0 }, { mute: muted });
      return room.see(900, {}, { mute: unmuted });
    });
    expect(sent).toEqual(['send 40', 'send 60']);
  });

  it('shows any other value is a person’s change, until the next boundary', () => {
    const room = reached('volume', 60, { volume: 60 });
    expect([
      room.see(100, { volume: 64 }),
      room.see(200, { volume: 40 }),
      room.tries(4, 60),
    ]).toEqual(['by hand', 'by hand', []]);
    expect(room.next(block(80), 3700)).toBe('send 80');
  });

  it('is of an older check-in than the last change is no news', () => {
    const room = reached('volume', 60, { volume: 60 });
    room.see(100, { volume: 20 });
    room.see(200, { volume: 60 });
    expect(room.see(210, { volume: 20, ageS: 100 })).toBe('confirmed');
  });
});

describe('a new target', () => {
  it('is not sent where it is in place', () => {
    expect([setting('volume', block(41)).see(0), setting('mute', block(false)).see(0)]).toEqual([
      'needless',
      'needless',
    ]);
  });

  it('is sent even then, after one that was sent and never seen', () => {
    const room = setting('mute', block(true));
    room.tries(0, 30);
    expect([room.next(null, 7200), room.ended.status, room.see(7230), room.see(7260)]).toEqual([
      'send false',
      'missed',
      'sent',
      'accepted',
    ]);
  });

  it('is not sent after one that the API refused', () => {
    const room = Object.assign(setting('mute', block(true)), { answer: FAILED });
    room.see(0);
    expect([room.next(null, 7200), isHeld(room.state)]).toEqual(['missed', false]);
  });

  it('starts its own mix, unless it touches a block with the same one', () => {
    const playing = setting('mix', block('Brunch'), BRUNCH);
    expect([
      playing.see(0),
      playing.see(60),
      playing.next(block('brunch', { cause: 'next' }), 100),
    ]).toEqual(['send Brunch 3600', 'accepted', 'needless']);
  });

  it('plays a mix for its length or the block’s remainder', () => {
    const sent = (more, durationS = 3600) =>
      Object.assign(setting('mix', block('brunch', more)), { mixes: [{ ...MIX, durationS }] }).see(
        0,
      );
    expect([
      sent({ untilMs: ms(90.5) }),
      sent({ untilMs: ms(9), keeps: true }),
      sent({}, 0),
    ]).toEqual([91, 3600, 7200].map((seconds) => `send Brunch ${seconds}`));
  });

  it('follows a renamed mix by its id', () => {
    const room = reached('mix', 'Brunch', BRUNCH);
    room.mixes = [aMix({ id: '32', name: 'Brunch' }), { ...MIX, name: 'Sunday' }];
    expect([room.see(100, { mixName: 'Sunday' }), room.see(3600, DAILY)]).toEqual([
      'confirmed',
      'send Sunday 3600',
    ]);
  });

  it('is none where the player cannot take it, until its zone has the mix', () => {
    const [mobile, lacking] = [setting('volume', block(40)), setting('mix', block('Brunch'))];
    lacking.mixes = [];
    expect([mobile.see(0, {}, { isWrongType: true }), lacking.see(0), lacking.see(900)]).toEqual(
      Array(3).fill('missed'),
    );
    expect(offPlanAtMs(lacking.state)).toBeUndefined();
    lacking.mixes = [MIX];
    expect(lacking.see(1200)).toBe('send Brunch 3600');
  });
});

describe('tries', () => {
  it.each(['accepted', FAILED, LOST])(
    'answered %j come at growing gaps, on one line of the log',
    (answer) => {
      const room = Object.assign(setting('volume', block(60)), { answer });
      expect(room.tries(0, 60)).toEqual([0, 1, 3, 7, 15, 30, 45, 60]);
      expect(room.state.target).toMatchObject({ seq: 1, tries: 8, wasOffPlan: true });
    },
  );

  it('are less than two polls apart', () => {
    const room = setting('volume', block(60));
    room.tries(0, 30);
    expect([449, 450].map((seconds) => room.see(1800 + seconds, {}, { pollMs: 300_000 }))).toEqual([
      'due',
      'send 60',
    ]);
  });

  it('start afresh when the player or the API comes back', () => {
    const [away, failing] = [0, 1].map(() => setting('volume', block(60)));
    [away, failing].forEach((room) => room.tries(0, 30));
    away.see(2100, { ageS: 240 });
    failing.see(2160, {}, { apiBackAtMs: ms(2150) });
    expect([away.tries(36, 40), failing.tries(37, 40)]).toEqual([
      [36, 37, 39],
      [37, 39],
    ]);
  });

  it('do not wait for a time that the clock has gone back from', () => {
    const room = setting('volume', block(60));
    room.see(6000);
    expect(room.tries(1, 3)).toEqual([2]);
  });
});

describe('the way back', () => {
  it('leads to the exact volume from before, past touching blocks', () => {
    const room = setting('volume', block(60), { volume: 41 });
    room.see(0);
    expect([
      room.next(block(80), 100, { volume: 60 }),
      room.next(null, 200, { volume: 80 }),
    ]).toEqual(['send 80', 'send 41']);
    expect([room.see(205, { volume: 41 }), isHeld(room.state)]).toEqual(['confirmed', false]);
  });

  it.each([
    [20, 'send 20'],
    [0, 'send 40'],
  ])('after volume %i by hand is “%s”', (volume, sent) => {
    const room = reached('volume', 60, { volume: 60 });
    room.see(100, { volume });
    room.next(block(80), 200);
    expect(room.next(null, 300, { volume: 80 })).toBe(sent);
  });

  it.each([{ volume: null }, { volume: 0, muted: true }, { volume: 8, muted: true }])(
    'leads to the baseline where the block began at %j',
    (shown) => {
      const room = setting('volume', null);
      room.see(-300);
      room.next(block(60), 0, shown);
      expect(room.next(null, 7200, { volume: 60, muted: false })).toBe('send 40');
    },
  );

  it('says so where no baseline was ever read', () => {
    const room = setting('volume', block(60), { volume: null });
    room.see(0);
    room.next(null, 7200, { volume: 60 });
    expect(room.state.target).toMatchObject({ status: 'missed', reason: 'no-way-back' });
  });

  it('does not end by time, and keeps its baseline through the next block', () => {
    const room = reached('volume', 80, { volume: 80 });
    room.next(null, 7200);
    expect(room.see(30 * 86_400)).toBe('send 40');
    room.next(block(60), 31 * 86_400);
    expect(room.next(null, 32 * 86_400, { volume: 60 })).toBe('send 40');
  });

  it('ends when a person overtakes it', () => {
    const room = reached('volume', 80, { volume: 80 });
    room.next(null, 7200);
    expect([room.see(7300, { volume: 20 }), room.state.baseline]).toEqual(['by hand', 20]);
    expect([room.tries(122, 131), isHeld(room.state)]).toEqual([[], false]);
  });

  it('is not needed after a one-time change, an unmute, or a mix chosen after the block', () => {
    const kept = reached('volume', 60, { volume: 60 }, { keeps: true });
    const unmuted = setting('mute', block(false), { muted: true });
    unmuted.see(0);
    expect([
      kept.next(null, 7200),
      kept.state.baseline,
      unmuted.next(null, 7200, { muted: false }),
      reached('mix', 'Brunch', BRUNCH).next(null, 7300, JAZZ),
    ]).toEqual(['confirmed', 60, 'confirmed', 'by hand']);
  });

  it.each([
    ['volume', 80, { volume: 80 }, 'send 40'],
    ['volume', 80, { volume: 20 }, undefined],
    ['mute', true, { muted: true }, 'send false'],
    ['mute', true, {}, undefined],
  ])(
    'after a restore past a %s block of %s, with the room at %j, is %s',
    (kind, value, shown, sent) => {
      const room = setting(kind, null);
      room.see(0);
      expect(
        room.see(9000, shown, { passed: [{ name: 'Block', value, endedAtMs: ms(7200) }] }),
      ).toBe(sent);
      expect(isHeld(room.state)).toBe(!!sent);
    },
  );
});

describe('a change through the portal', () => {
  it('pauses the tries for 10 minutes, unless it is the target', () => {
    const [other, same] = [0, 1].map(() => setting('volume', block(60)));
    [other, same].forEach((room) => room.see(0));
    other.log(30, 20);
    same.log(30, 60);
    expect([other.tries(1, 11), same.tries(1, 2)]).toEqual([[11], [1]]);
  });

  it('stands once a report shows it, even at the value from before or after a gap', () => {
    const [unreached, away] = [setting('volume', block(60)), reached('volume', 60, { volume: 60 })];
    unreached.see(0);
    unreached.log(30, 40);
    away.see(600, { ageS: 240 });
    away.log(610, 20);
    expect([unreached.see(90), unreached.tries(2, 30), away.see(900, { volume: 20 })]).toEqual([
      'by hand',
      [],
      'by hand',
    ]);
  });

  it('ends at “Back to schedule”, and does not become the baseline', () => {
    const room = reached('volume', 60, { volume: 60 });
    room.see(100, { volume: 20 });
    room.state = backToSchedule(room.state);
    expect([room.see(110), room.next(null, 7200, { volume: 60 })]).toEqual(['send 60', 'send 40']);
  });
});

it.each([
  ['volume', 60, { volume: 80 }, true],
  ['volume', 60, { volume: 0 }, true],
  ['volume', 60, { volume: 40 }, false],
  ['mute', false, { muted: true }, true],
  ['mute', true, {}, true],
  ['mix', 'Brunch', {}, false],
])(
  'a %s of %s, at %j, is off plan after 10 minutes, and while offline: %s',
  (kind, value, shown, isUrgent) => {
    const [online, offline] = [0, 1000].map((ageS) => {
      const room = setting(kind, block(value), { ...shown });
      room.see(0, { ageS });
      return room.state;
    });
    expect([offPlanAtMs(online), isMutedOrLoud(offline), offPlanAtMs(offline)]).toEqual([
      ms(600),
      isUrgent,
      isUrgent ? ms(600) : undefined,
    ]);
  },
);

it('reads only what a report really says', () => {
  const read = (kind, report) => readingOf(aPlayer(report), kind);
  expect([
    read('volume', { muted: true }),
    read('volume', { volume: 0 }),
    read('mix', { mixName: 'Monday' }),
    read('mix', { mixId: '7', mixName: '' }),
    read('mix', { mixName: 'NO_LIST' }),
  ]).toEqual([40, 0, 'Daily Playlists', '7', 'NO_LIST']);
});

describe('a range', () => {
  const range = (min, max) => ({ min, max, minBy: { name: 'Floor' }, maxBy: { name: 'Cap' } });
  const ranged = (min, max, wanted = null, start) =>
    Object.assign(setting('volume', wanted, start), { range: range(min, max) });
  /** A block's 48% has been turned up to 100%, and the return has been sent. */
  function turnedUp() {
    const room = Object.assign(reached('volume', 48, { volume: 48 }), { range: range(0, 70) });
    expect(room.see(300, { volume: 100 })).toBe('send 68');
    return room;
  }

  it.each([
    [{ volume: 74 }, undefined],
    [{ volume: 75 }, 'send 68'],
    [{ volume: 26 }, undefined],
    [{ volume: 25 }, 'send 32'],
    [{ volume: 0 }, undefined],
    [{ volume: 0, muted: true }, undefined],
    [{ volume: null }, undefined],
  ])('of 30 to 70 answers %j with %s', (shown, answer) => {
    expect(ranged(30, 70).see(0, shown)).toBe(answer);
  });

  it('names a return after the end that was passed, and owes nothing once it shows', () => {
    const room = ranged(30, 70);
    room.see(0, { volume: 8 });
    expect(room.state.target.name).toBe('Floor');
    room.see(5, { volume: 32 });
    expect(room.endedReturn).toMatchObject({ seq: 1, status: 'confirmed' });
    expect(isHeld(room.state)).toBe(false);
    expect(room.next(block(60), 600)).toBe('send 60');
    expect(room.state).toMatchObject({ baseline: 32, target: { seq: 2 } });
  });

  it.each([
    [69, 71, DEFAULT_STEPS, 68],
    [0, 0, DEFAULT_STEPS, 4],
    [5, 10, [0, 50, 60, 100], 50],
    [95, 100, [0, 50, 60, 70], 70],
  ])('of %i to %i that holds no step is sent once', (min, max, steps, best) => {
    const room = Object.assign(ranged(min, max), { steps });
    expect(room.see(0, { volume: min > 90 ? 50 : 100 })).toBe(`send ${best}`);
    expect(room.tries(1, 30, { volume: best })).toEqual([]);
  });

  it('counts steps that are not even', () => {
    const answer = (volume) =>
      Object.assign(ranged(0, 50), { steps: [0, 50, 52, 54, 80, 100] }).see(0, { volume });
    expect([answer(52), answer(54)]).toEqual([undefined, 'send 50']);
  });

  it('has a planned volume sent as a step inside', () => {
    expect([ranged(70, 100, block(70)).see(0), ranged(0, 71, block(71)).see(0)]).toEqual([
      'send 72',
      'send 68',
    ]);
  });

  it('leaves the room by hand, also where the return shows after a gap', () => {
    const room = turnedUp();
    room.see(900, { ageS: 600 });
    expect([room.see(1200, { volume: 68 }), room.tries(21, 60)]).toEqual(['by hand', []]);
    expect(room.next(block(20), 7200)).toBe('send 20');
  });

  it('keeps one return while the room stays outside, whatever is logged', () => {
    const room = turnedUp();
    room.log(330, 92);
    expect(room.see(400, { volume: 92 })).toBe('send 68');
    expect(room.state.target).toMatchObject({ seq: 2, tries: 2 });
    expect([offPlanAtMs(room.state), isMutedOrLoud(room.state)]).toEqual([ms(900), true]);
  });

  it('gives a logged volume inside it one check-in to show', () => {
    const [shown, lost] = [turnedUp(), turnedUp()];
    for (const room of [shown, lost]) room.log(350, 20);
    expect([shown.see(380), shown.see(420, { volume: 20 })]).toEqual(['by hand', 'by hand']);
    expect(shown.endedReturn).toMatchObject({ status: 'needless', reason: 'changed-since' });
    expect([lost.see(380), lost.see(420)]).toEqual(['by hand', 'send 68']);
  });

  it('does not wait for a logged change to send a block to a room that is outside', () => {
    const room = ranged(0, 70, block(48), { volume: 100 });
    room.see(0);
    room.log(10, 88);
    expect(room.see(70)).toBe('send 48');
  });

  it('stops a return when the room is muted to zero, or when it ends', () => {
    const [muted, freed] = [turnedUp(), turnedUp()];
    freed.range = null;
    expect([muted.tries(6, 30, { volume: 0, muted: true }), freed.tries(6, 30)]).toEqual([[], []]);
    expect([offPlanAtMs(muted.state), offPlanAtMs(freed.state)]).toEqual([undefined, undefined]);
  });

  it('stops a return that no report can prove', () => {
    const room = turnedUp();
    expect(room.tries(6, 60, { volume: null })).toHaveLength(2);
    expect(offPlanAtMs(room.state)).toBeUndefined();
  });

  it('lets a block overtake a return, which may still arrive, with the room as long off plan', () => {
    const room = turnedUp();
    expect(room.next(block(20), 600)).toBe('send 20');
    expect(offPlanAtMs(room.state)).toBe(ms(900));
    room.see(605, { volume: 20 });
    expect(room.see(700, { volume: 68 })).toBe('send 20');
  });

  it('gives way to “Back to schedule”', () => {
    const room = turnedUp();
    room.state = backToSchedule(room.state);
    expect(room.see(310)).toBe('send 48');
  });

  it('takes a way back inside, also one that was open before it began', () => {
    const [early, late] = [0, 1].map(() => setting('volume', block(20), { volume: 100 }));
    for (const room of [early, late]) {
      room.see(0);
      room.see(5, { volume: 20 });
    }
    early.range = range(0, 70);
    expect(early.next(null, 7200)).toBe('send 68');
    late.answer = FAILED;
    expect(late.next(null, 7200)).toBe('send 100');
    late.range = range(0, 70);
    expect(late.see(7300)).toBe('send 68');
  });
});
