import { describe, expect, it } from 'vitest';
import { readingOf } from '../../src/domain/schedules/reading';
import { aMix, aPlayer, aUser, START_S } from '../../src/testing/builders';
import { causeText } from './causes';
import { afterAnswer, beginSending } from './follow-step';
import { AT_REST, backToSchedule } from './setting-state';
import { steer, withVolumeBeforeMute } from './steer';

const reasonOf = (step) => step?.reason && causeText(step.reason);
const T0 = START_S * 1000;
const HOUR_MS = 3_600_000;
const MIX = aMix({ id: '31', name: 'Brunch', durationS: 3600 });
const ON_MIX = { mixId: '31', mixName: 'Brunch' };
const block = (value, more = {}) => ({
  cause: `plan ${value}`,
  name: 'Block',
  value,
  untilMs: T0 + 2 * HOUR_MS,
  ...more,
});

/** One setting of one player, report by report. Each is `seconds` after the start, and shows `report` and all before it. */
function setting(kind, { start = {}, mixes = [MIX], user = aUser() } = {}) {
  const room = { state: AT_REST, shown: start, last: undefined };
  function see(seconds, wanted, report = {}, answer = 'accepted') {
    room.shown = { ...room.shown, ...report };
    const nowMs = T0 + seconds * 1000;
    const player = aPlayer({
      reportedAtS: START_S + seconds,
      receivedAtMs: nowMs,
      lastCheckin: START_S + seconds,
      ...room.shown,
    });
    const { state, command } = (room.last = steer(room.state, {
      kind,
      player,
      wanted,
      user,
      tables: {},
      mixes,
      nowMs,
    }));
    room.state = command
      ? afterAnswer(beginSending(state, command, player, nowMs), state, answer)
      : state;
    const sent =
      command &&
      (command.playback
        ? `${command.playback.name} ${command.playback.durationS}`
        : (command.percent ?? command.muted));
    return [command && `send ${sent}`, room.state.step?.status, reasonOf(room.state.step)]
      .filter(Boolean)
      .join(': ');
  }
  return Object.assign(room, { see });
}

describe('a volume', () => {
  it('goes to the nearest step, is confirmed, and is put back exactly', () => {
    const one = setting('volume', { start: { volume: 41 } });
    expect([
      one.see(0, null),
      one.see(1, block(61)),
      one.see(1, block(61), { volume: 60 }),
      one.see(5, block(61)),
    ]).toEqual(['', 'send 60: sent', 'sent', 'confirmed']);
    expect(one.state).toMatchObject({
      given: 61,
      volumeBefore: 41,
      confirmed: { value: 60, checkinS: START_S + 5, atS: START_S + 5 },
      step: {
        seq: 1,
        name: 'Block',
        isPutBack: false,
        dueAtMs: T0 + 1000,
        sent: { serverS: START_S + 1, tries: 1 },
      },
    });
    expect([
      one.see(10, block(80)),
      one.see(15, block(80), { volume: 80 }),
      one.see(20, null),
      one.see(25, null, { volume: 41 }),
    ]).toEqual(['send 80: sent', 'confirmed', 'send 41: sent', 'confirmed']);
    expect(one.state).toEqual({
      cause: null,
      name: '',
      untilMs: 0,
      step: expect.objectContaining({ seq: 3, name: 'Block', isPutBack: true }),
    });
  });

  it('is not sent where it is in place, and then needs no putting back', () => {
    const one = setting('volume');
    expect([
      one.see(0, block(40)),
      one.state.given,
      one.state.volumeBefore,
      one.see(9, block(60)),
      one.see(15, null, { volume: 60 }),
    ]).toEqual(['needless: Already set', 40, 40, 'send 60: sent', 'send 40: sent']);
    expect(one.last.superseded).toMatchObject({ seq: 2, status: 'confirmed' });
  });

  it('stays as somebody has set it, which is then the volume to go back to', () => {
    const one = setting('volume');
    one.see(0, block(60));
    one.see(5, block(60), { volume: 60 });
    const isByHand = (seconds, report) => one.see(seconds, block(60), report) && one.state.isByHand;
    expect([
      isByHand(6, { volume: 20, lastCheckin: START_S + 5 }),
      isByHand(7, { volume: null, lastCheckin: START_S + 7 }),
      isByHand(8, { volume: 60 }),
      isByHand(9, { volume: 20 }),
    ]).toEqual([false, false, false, true]);
    const ended = { ...one.state };
    expect([one.see(10, block(80)), one.state.isByHand, one.see(15, null, { volume: 80 })]).toEqual(
      ['send 80: sent', false, 'send 20: sent'],
    );
    Object.assign(one, { state: ended });
    expect(one.see(20, null, { volume: 20 })).toBe('confirmed');
    Object.assign(one, { state: backToSchedule(ended) });
    expect([one.see(30, block(60)), backToSchedule(one.state), backToSchedule(AT_REST)]).toEqual([
      'send 60: sent',
      one.state,
      AT_REST,
    ]);
  });

  it('is missed if somebody else sets it first, or if the player never shows it', () => {
    const [overtaken, silent] = [setting('volume'), setting('volume')];
    [overtaken, silent].forEach((one) => one.see(0, block(60)));
    expect([
      overtaken.see(59, block(60), { volume: 20 }),
      overtaken.see(60, block(60)),
      overtaken.state.isByHand,
    ]).toEqual(['sent', 'missed: Somebody else set it meanwhile', true]);
    expect([599, 600].map((seconds) => silent.see(seconds, block(60)))).toEqual([
      'sent',
      'missed: The player did not show it within 10 minutes',
    ]);
  });

  it('is sent once more after a lost answer, and its way back up to 16 times', () => {
    const one = setting('volume');
    expect(
      [0, 59, 60, 119, 120].map((seconds) =>
        one.see(seconds, block(60), {}, 'lost').replace('unknown: The answer was lost', '?'),
      ),
    ).toEqual(['send 60: ?', '?', 'send 60: ?', '?', 'missed: No answer came, twice']);
    const sentAt = Array.from({ length: 1600 }, (_, minute) => minute + 10).filter((minute) =>
      /send/.test(one.see(minute * 60, null, { volume: 60 }, 'lost')),
    );
    expect([sentAt.slice(0, 4), sentAt.length, reasonOf(one.state.step)]).toEqual([
      [10, 11, 15, 24],
      16,
      'No answer came, 16 times',
    ]);
  });

  it('is confirmed late where the lost one had arrived, and waits where it cannot be read', () => {
    const one = setting('volume');
    one.see(0, block(60), {}, 'lost');
    expect([
      one.see(300, block(60), { volume: null }),
      one.see(310, block(60), { volume: 60 }),
    ]).toEqual(['unknown: The answer was lost', 'confirmed']);
    const again = setting('volume');
    again.see(0, block(60), {}, 'lost');
    expect([
      again.see(60, block(60), {}, 'not-sent'),
      again.see(70, block(60), { volume: 60 }),
    ]).toEqual(['send 60: due', 'confirmed']);
  });

  it('goes out although the report shows it, while another of ours may still arrive', () => {
    const one = setting('volume');
    one.see(0, block(60));
    expect([
      one.see(5, null),
      reasonOf(one.last.superseded),
      one.see(70, null, { volume: 60, lastCheckin: START_S + 70 }),
    ]).toEqual(['send 40: sent', 'Its time ran out before the player showed it', 'sent']);
  });

  it('is not put back over what somebody set while its player was away', () => {
    const after = (seconds, volume) => {
      const one = setting('volume');
      one.see(0, block(60));
      one.see(5, block(60), { volume: 60 });
      one.see(1000, null, { lastCheckin: START_S });
      return one.see(1000 + seconds, null, { volume, lastCheckin: START_S + 1000 + seconds });
    };
    expect([after(601, 20), after(600, 20), after(601, 60), after(601, null)]).toEqual([
      'needless: Changed since',
      ...Array(3).fill('send 40: sent'),
    ]);
  });

  it('is kept once it has gone out or was in place, if it is to be', () => {
    for (const [volume, status] of [
      [40, 'confirmed'],
      [60, 'needless: Already set'],
    ]) {
      const one = setting('volume', { start: { volume } });
      one.see(0, block(60, { keeps: true }));
      const kept = { ...one.state };
      expect(one.see(5, null, { volume: 60 })).toBe(status);
      one.state = kept;
      one.see(5, block(80));
      expect(one.see(9, null, { volume: 80 })).toBe('send 60: sent');
    }
  });
});

describe('a step', () => {
  it.each([
    [{ lastCheckin: 1 }, 'due: Offline'],
    [{ lastCheckin: 1, demoSignupStatusId: 4 }, 'due: Pending'],
    [{ shutDown: true }, 'due: Shut down'],
    [{ typeId: 3 }, 'missed: Wrong type'],
  ])('for a player that is %j is %s', (start, result) => {
    const one = setting('mute', { start });
    expect([one.see(0, block(true)), one.last.needsMixes]).toEqual([result, false]);
  });

  it('that never went out ends with its reason, and leaves nothing to put back', () => {
    const [away, unsent, refused] = [
      setting('mute', { start: { lastCheckin: 1 } }),
      setting('mute'),
      setting('mute'),
    ];
    away.see(0, block(true));
    unsent.see(0, block(true), {}, 'not-sent');
    refused.see(0, block(true), {}, { refusal: 'No.' });
    expect([away, unsent, refused].map((one) => one.see(9, null))).toEqual([
      'missed: Offline',
      'missed: Its time ran out before it could be sent',
      'missed: No.',
    ]);
    expect(beginSending(AT_REST, { kind: 'mute' }, aPlayer(), T0)).toBe(AT_REST);
  });

  it('is sent again to a player that had dropped out as it was accepted', () => {
    const one = setting('mute');
    one.see(0, block(true));
    expect([
      one.see(1000, block(true), { lastCheckin: START_S }),
      one.see(2000, block(true), { lastCheckin: START_S + 2000 }),
      one.state.step.sent.tries,
    ]).toEqual(['sent: Offline', 'send true: sent', 1]);
  });
});

describe('a mute', () => {
  it('is always followed by its unmute, and an unmute by nothing', () => {
    const [unseen, open] = [setting('mute'), setting('mute', { start: { muted: true } })];
    unseen.see(0, block(true));
    unseen.see(600, block(true));
    open.see(0, block(false));
    expect([unseen.see(700, null), open.see(5, null, { muted: false })]).toEqual([
      'send false: sent',
      'confirmed',
    ]);
  });

  it('is sent where the report does not say, and undone late even so', () => {
    const one = setting('mute', { start: { isMuteUnread: true } });
    expect([one.see(0, block(false)), one.see(100, block(false))]).toEqual([
      'send false: sent',
      'sent',
    ]);
  });

  it('brings back the volume of a player that mutes by going to zero', () => {
    const muting = {
      ...AT_REST,
      name: 'Hush',
      volumeBefore: 40,
      step: { status: 'sent', value: false },
    };
    const unmuted = { ...AT_REST, step: { status: 'confirmed', value: false } };
    const after = (report, before = muting, now = unmuted, volume = AT_REST) =>
      withVolumeBeforeMute(volume, before, now, aPlayer(report));
    expect([after({ muted: true, volume: 0 }, muting, muting), after({ volume: 0 })]).toEqual([
      { ...AT_REST, volumeBefore: 40 },
      { cause: 'unmuted', name: 'Hush', untilMs: 0, given: 0, volumeBefore: 40, isByHand: false },
    ]);
    const own = { ...AT_REST, given: 60, volumeBefore: 20 };
    expect([after({ volume: 0 }, muting, unmuted, own)]).toMatchObject([
      { given: 60, volumeBefore: 20 },
    ]);
    expect(after({ muted: true, volume: 0 }, muting, muting, own)).toBe(own);
    for (const untouched of [
      after({}),
      after({ muted: true }, muting, muting),
      after({ volume: 0 }, muting, AT_REST),
      after({ volume: 0 }, muting, muting),
      after({ volume: 0 }, { ...muting, step: unmuted.step }),
      after({ volume: 0 }, muting, { step: { status: 'confirmed', value: true } }),
    ])
      expect(untouched).toBe(AT_REST);
  });
});

describe('a mix', () => {
  const playing = (wanted = block('Brunch')) => {
    const one = setting('mix');
    one.see(0, wanted);
    one.see(5, wanted, ON_MIX);
    return one;
  };
  const DAILY_AGAIN = { mixId: null, mixName: 'Daily Playlists' };

  it('lasts its length or the block’s remainder, and never loops or shuffles', () => {
    const sent = (more, mixes = [MIX]) => setting('mix', { mixes }).see(0, block('brunch', more));
    expect([
      sent({}),
      sent({ untilMs: T0 + 90_500 }),
      sent({ untilMs: T0 + 9, keeps: true }),
      sent({ untilMs: T0 - 5000 }),
      sent({}, [{ ...MIX, durationS: 0 }]),
      sent({}, []),
    ]).toEqual([
      ...[3600, 91, 3600, 1, 7200].map((seconds) => `send Brunch ${seconds}: sent`),
      'missed: No such mix',
    ]);
    expect(playing().state.step.sent.command.playback).toMatchObject({
      loop: false,
      shuffle: false,
    });
  });

  it('waits for its zone’s mixes', () => {
    const { state, needsMixes } = steer(AT_REST, {
      kind: 'mix',
      player: aPlayer(),
      wanted: block('Brunch'),
      user: aUser(),
      tables: {},
      nowMs: T0,
    });
    expect([state.step.status, needsMixes]).toEqual(['due', true]);
  });

  it('starts again when the block outlasts it by a minute or more', () => {
    const after = (seconds, report, more) =>
      playing(block('Brunch', more)).see(seconds, block('Brunch', more), report);
    expect([
      after(3599, {}),
      after(3600, DAILY_AGAIN),
      after(7140, DAILY_AGAIN),
      after(7141, DAILY_AGAIN),
      after(3600, DAILY_AGAIN, { keeps: true }),
      after(3600, { mixId: '9', mixName: 'Jazz' }),
    ]).toEqual([
      'confirmed',
      'send Brunch 3600: sent',
      'send Brunch 60: sent',
      'confirmed',
      'confirmed',
      'confirmed',
    ]);
    const one = playing();
    expect([
      one.see(3600, block('Brunch')),
      one.see(3700, block('Brunch')),
      one.state.step,
    ]).toEqual([
      'send Brunch 3600: sent',
      'accepted',
      expect.objectContaining({ seq: 2, name: 'Block', isPutBack: false }),
    ]);
  });

  it('tells its own end from a change by hand', () => {
    const isByHand = (seconds) => {
      const one = playing();
      return one.see(seconds, block('Brunch'), DAILY_AGAIN) && one.state.isByHand;
    };
    expect([3539, 3540].map(isByHand)).toEqual([true, false]);
  });

  it('is not restarted by a block that touches, but is where somebody else had started it', () => {
    expect([
      playing().see(60, block('Brunch', { cause: 'next' })),
      setting('mix', { start: ON_MIX }).see(0, block('Brunch')),
    ]).toEqual(['needless: Already set', 'send Brunch 3600: sent']);
  });

  it('gives way to the daily one, unless somebody has chosen another long after its block', () => {
    const JAZZ = { mixId: '9', mixName: 'Jazz' };
    expect([
      playing().see(7800, null, JAZZ),
      playing().see(7801, null, JAZZ),
      playing().see(7801, null),
    ]).toEqual(['send Daily Playlists 0: sent', 'confirmed', 'send Daily Playlists 0: sent']);
    const one = playing();
    one.see(60, block('Brunch', { untilMs: T0 + 9 * HOUR_MS }));
    expect(one.state.untilMs).toBe(T0 + 9 * HOUR_MS);
    expect([0, 100, 200].map((seconds) => one.see(300 + seconds, null, {}, 'lost')).at(-1)).toBe(
      'missed: No answer came, twice',
    );
  });
});

it('reads only what a report really says', () => {
  const read = (kind, report) => readingOf(aPlayer(report), kind);
  expect([
    read('volume', { muted: true, volume: 0 }),
    read('volume', { muted: true }),
    read('volume', { volume: 0 }),
    read('mix', { mixName: '' }),
    read('mix', { mixName: 'Monday' }),
    read('mix', { mixId: '7', mixName: '' }),
    read('mix', { mixName: 'NO_LIST' }),
  ]).toEqual([undefined, 40, 0, undefined, 'Daily Playlists', '7', 'NO_LIST']);
});
