// Scenarios with passes that once failed, cut down to what they need. Times are in seconds.
import { expect, it } from 'vitest';
import { during, inPortal, once, room, week } from './found';
import type { Act, Fault, Person, Press, Quirk, Scenario } from './scenario';
import { simulate } from './simulate';

const given = (by: Person): Act => ({
  atS: 40,
  act: 'give',
  pass: { name: by, by, rooms: [0], may: ['volume', 'mute', 'skip', 'mix'], mixes: ['Jazz'] },
});
const pressed = (atS: number, name: Person, press: Press): Act => ({
  atS,
  act: 'press',
  name,
  room: 0,
  ...press,
});
const muted = (atS: number, name: Person, minutes: number) =>
  pressed(atS, name, { button: 'mute', minutes });

/** Ann and Bob have each made a pass for the room, which goes by their name. */
const passes = (acts: Act[], faults: Fault[] = [], quirks: Quirk[] = []): Scenario => ({
  ...room([given('ann'), given('bob'), ...acts], faults, quirks),
  people: ['ann', 'bob'],
});

it.each(
  Object.entries({
    'gives a room back to a colleague’s plan as soon as a pass’s mute is over': passes([
      week([300, 1800, { mute: false }]),
      muted(700, 'bob', 1),
    ]),
    'turns up a room that a pass’s mute has left at zero in a colleague’s block': passes(
      [week([300, 2400, { volume: 40 }]), muted(700, 'bob', 1)],
      [],
      ['stays-at-zero'],
    ),
    'ends a mix that another maker’s pass has only just started': passes([
      pressed(598, 'bob', { button: 'look' }),
      pressed(600, 'ann', { button: 'mix', value: 'Jazz', minutes: 15 }),
      pressed(603, 'bob', { button: 'end-mix' }),
    ]),
    'ends a mute whose link was off when another took its place': passes(
      [muted(400, 'ann', 30), muted(700, 'bob', 30), pressed(1000, 'bob', { button: 'unmute' })],
      [during(500, 900, 'turned-off')],
    ),
    'refuses to mute a room that a manager has muted since it was last read': passes([
      pressed(595, 'ann', { button: 'look' }),
      inPortal(598, 'mute', true),
      muted(600, 'ann', 5),
    ]),
    'refuses to mute a room that a one-time change has only just muted': passes([
      once(600, 900, { mute: true }),
      pressed(598, 'ann', { button: 'look' }),
      muted(604, 'ann', 10),
    ]),
    'leaves the mute that a manager has set during a pass’s': passes([
      muted(600, 'ann', 10),
      inPortal(700, 'mute', false),
      inPortal(900, 'mute', true),
    ]),
    'makes a one-time change that falls due during a pass’s mix': passes([
      once(900, 1200, { mix: 'Rock' }),
      pressed(600, 'ann', { button: 'mix', value: 'Jazz', minutes: 15 }),
    ]),
    'warns that a restore has forgotten a pass’s mute': passes(
      [muted(600, 'ann', 5)],
      [during(400, 700, 'restored')],
    ),
  }),
)('%s', async (_, scenario) => {
  expect((await simulate(scenario)).breaches).toEqual([]);
});
