// Each of these is a seed that once failed, cut down to what it needs. Times are in seconds.
import { expect, it } from 'vitest';
import { byHand, during, inPortal, ITS, once, resumed, room, saved, week } from './found';
import { DAILY, type Act, type Span } from './scenario';
import { simulate } from './simulate';

const mutedWhenClosed: Act = {
  atS: 10,
  act: 'save',
  plan: {
    name: 'Default',
    kind: 'schedule',
    by: 'ann',
    rooms: [],
    everyone: true,
    runs: [],
    whenClosed: { mute: true },
  },
};
const allOpen = (atS: number, ...open: Span[]): Act => ({
  atS,
  act: 'hours',
  of: 'everyone',
  hours: { week: { days: [1, 2, 3, 4, 5, 6, 7], open } },
});

it.each(
  Object.entries({
    'goes on with a way back to a volume that is more than a step away': room(
      [week([600, 1200, { volume: 60 }])],
      [during(700, 2000, 'ignores')],
      ['rounds'],
    ),
    'leaves a change by hand that follows “Back to schedule” on a player that rounds': room(
      [week([1800, 3300, { volume: 60 }]), resumed(1944), byHand(2017, 'volume', 40)],
      [],
      ['rounds'],
    ),
    'names a loud room that is offline after “Back to schedule”': room(
      [week([600, 2400, { volume: 40 }]), resumed(1000)],
      [during(500, 2400, 'offline')],
    ),
    'starts a mix whose first try failed as the mix before it ran out': room(
      [week([600, 900, { mix: 'Brunch' }], [900, 2400, { mix: 'Jazz' }])],
      [during(800, 1100, 'writes-refused', { how: 500 })],
    ),
    'keeps a line of the log when the clock goes back past it': room(
      [week([600, 900, { volume: 60 }])],
      [during(1300, 1900, 'wrong-clock', { byS: -86_400 })],
    ),
    'unmutes a player that hides its mute, and obeyed it after a person’s unmute': room(
      [week([600, 1200, { mute: true }]), inPortal(660, 'mute', false)],
      [during(500, 700, 'slow', { ...ITS, byS: 200 })],
      ['hides-mute'],
    ),
    'goes back to a person’s volume that a late command replaced': room(
      [week([600, 1800, { volume: 18 }]), byHand(666, 'volume', 40)],
      [during(500, 650, 'slow', { ...ITS, byS: 200 })],
    ),
    'leaves a mix that equals a block’s which passed while the link was refused': room(
      [week([900, 1200, { mix: 'Jazz' }]), inPortal(605, 'mix', 'Jazz')],
      [during(300, 2100, 'password-changed')],
    ),
    'leaves a person’s mute when the clock leaps forward over a block': room(
      [week([600, 900, { mute: true }]), byHand(1800, 'mute', true)],
      [during(2400, 3000, 'wrong-clock', { byS: -86_400 })],
    ),
    'keeps the baseline through a restore in a block’s first minute': room(
      [week([600, 1200, { volume: 18 }])],
      [during(400, 633, 'restored')],
    ),
    'leaves a logged mute that equals a target which was sent and never seen': room(
      [
        week([600, 900, { mute: true }]),
        saved(663, [1800, 2100, { volume: 40 }]),
        inPortal(866, 'mute', true),
      ],
      [during(590, 676, 'unlisted')],
    ),
    'puts a restart’s NO_LIST right at the end of a block that never got through': room(
      [week([1500, 2100, { mix: 'Brunch' }]), inPortal(1627, 'mix', 'Soul')],
      [during(300, 1722, 'restart', { ...ITS, to: { mix: 'NO_LIST' } })],
    ),
    'does not learn from one long silence that check-ins are rare': {
      ...room(
        [week([900, 2700, { volume: 60 }])],
        [during(489, 909, 'restart', { ...ITS, to: { volume: 100 } })],
      ),
      rooms: [{ volume: 70, quirks: [] }],
    },
    'watches for a queued command from when its player is back': {
      ...room(
        [saved(980, [1200, 3000, { volume: 60 }])],
        [during(1838, 2072, 'wrong-clock', { byS: -86_400 }), during(1843, 3652, 'offline', ITS)],
      ),
      rooms: [{ volume: 50, quirks: ['reports-late', 'queues-while-offline'] }],
    },
    'does not take an old check-in for an answer when the clock leaps ahead': room(
      [week([600, 2100, { mute: true }])],
      [during(3243, 3472, 'wrong-clock', { byS: -1200 }), during(3244, 4281, 'offline', ITS)],
    ),
    'gives back a person’s volume that a late way back replaced': room(
      [week([900, 2100, { volume: 18 }]), inPortal(2160, 'volume', 40)],
      [during(2000, 2200, 'slow', { ...ITS, byS: 228 })],
    ),
    'does not take a late volume, rounded, for a person’s': room(
      [week([600, 1500, { volume: 80 }]), inPortal(643, 'volume', 92)],
      [during(500, 700, 'slow', { ...ITS, byS: 208 })],
      ['rounds'],
    ),
    'starts a mix again whose two tries were timed by different clocks': room(
      [week([2400, 4200, { mix: 'Jazz' }])],
      [
        during(2300, 2430, 'killed', { when: 'before-a-command' }),
        during(2415, 2734, 'wrong-clock', { byS: 1200 }),
      ],
    ),
    'leaves a logged change in a block that was saved while the link could not read': room(
      [saved(2095, [2100, 3300, { mix: 'Brunch' }]), inPortal(2200, 'mix', 'Soul')],
      [during(830, 2722, 'api-down', { how: 'reset' })],
    ),
    'unmutes a room whose unmute through the portal was lost while the link was refused': room(
      [week([600, 1200, { mute: true }]), inPortal(1300, 'mute', false)],
      [during(800, 1500, 'password-changed'), during(1250, 1350, 'ignores')],
    ),
    'leaves a logged volume that a player rounds to what it had': room(
      [week([1200, 3000, { volume: 40 }]), inPortal(1265, 'volume', 72)],
      [during(300, 1743, 'api-down', { how: 'reset' })],
      ['rounds'],
    ),
    'does not forget an unseen mute when the link is turned on again in its block': room(
      [week([1800, 2100, { mute: true }])],
      [during(1202, 3285, 'user-fails', { how: 'no-id' }), during(1881, 1964, 'stopped-now')],
      ['hides-mute'],
    ),
    'names a muted room whose block is cut short while the list lacks it': room(
      [week([600, 3600, { mute: true }]), saved(1800, [600, 900, { mute: true }])],
      [during(700, 3600, 'unlisted', ITS)],
    ),
    'sees a restart of a lone player that falls silent just after Autopilot has started': {
      ...room(
        [week([900, 2700, { volume: 18 }])],
        [
          during(900, 931, 'restored'),
          during(930, 1550, 'restart', { ...ITS, to: { mute: false, volume: 100, mix: DAILY } }),
        ],
      ),
      rooms: [{ volume: 70, quirks: [] }],
    },
    'leaves a volume that somebody has asked for through the portal, though that was lost': room(
      [week([900, 2400, { volume: 60 }]), inPortal(2716, 'volume', 60)],
      [during(2294, 2741, 'offline', ITS)],
      ['rounds'],
    ),
    'keeps a one-time mute, although the same mute of a block was sent and never seen': room(
      [week([900, 2400, { mute: true }]), once(1200, 2400, { mute: true })],
      [during(623, 1878, 'offline', ITS)],
    ),
    'does not start the mix that is playing again for its block’s last second': room(
      [week([1800, 2400, { mix: 'Jazz' }]), byHand(2944, 'mix', 'Jazz')],
      [during(1578, 2399, 'restored')],
      ['reports-late'],
    ),
    'waits for a logged change to show that was made just before the link was mended': room(
      [week([900, 1500, { volume: 60 }]), inPortal(1511, 'volume', 88)],
      [during(1302, 1520, 'password-changed')],
      ['reports-late'],
    ),
    'takes back a mix whose tries got no answer, when that shows late': room(
      [week([900, 2100, { mix: 'Jazz' }]), byHand(3046, 'mix', 'Jazz')],
      [during(848, 2657, 'writes-refused', { how: 'reset' }), during(2190, 2496, 'offline', ITS)],
    ),
    'gives the default hours to a store that the list lacked when they were changed': room(
      [allOpen(5, [-3600, 1200]), mutedWhenClosed, allOpen(600, [-3600, 7200])],
      [during(400, 900, 'unlisted', ITS)],
    ),
    'goes back to the baseline when a range ends before the way back has got through': room(
      [week([600, 1500, { volume: 18 }], [1560, 1860, { range: [20, 40] }])],
      [during(650, 2000, 'offline', ITS)],
    ),
    'goes back from a volume that never showed, when “Back to schedule” was refused': room(
      [week([60, 900, { mute: true, range: [76, 88] }]), resumed(805)],
      [during(600, 903, 'writes-refused', { how: 429 })],
      ['shows-zero-when-muted'],
    ),
    'gives back the volume that a range has taken': room(
      [week([600, 1500, { range: [0, 20] }])],
      [],
    ),
  }),
)('%s', async (_, scenario) => {
  expect((await simulate(scenario)).breaches).toEqual([]);
});
