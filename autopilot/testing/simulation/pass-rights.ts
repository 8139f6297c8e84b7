// What a pass may do at one moment, by the design alone. Each gives why not, or nothing.
import type { Ledger } from './ledger';
import type { PassEntry } from './pass-book';
import type { Fault, Press, Range } from './scenario';
import type { World } from './world';

/** What the API says of a maker may be this old. */
const MAKER_KEPT_S = 60;

const ACTIONS = {
  look: null,
  volume: 'volume',
  skip: 'skip',
  mute: 'mute',
  unmute: 'mute',
  mix: 'mix',
  'end-mix': 'mix',
} as const;

export function whyClosed(
  pass: PassEntry | undefined,
  token: string,
  world: World,
  ledger: Ledger,
): string | undefined {
  if (pass?.token !== token) return 'its card is not the pass’s';
  if (pass.isRevoked) return 'it is revoked';
  if (pass.isSuspended) return 'it is suspended';
  if (world.machineS >= (pass.endS ?? Infinity)) return 'it has ended';
  return ledger.linked.has(pass.by) ? undefined : 'its link has stopped';
}

export function whyNotIn({ rooms, by }: PassEntry, room: number, world: World, ledger: Ledger) {
  if (!rooms.includes(room)) return 'the room is not its own';
  const isPlain = world.faults.size === 1 && isOld(world.lackOf(by, room), world);
  return isPlain || !ledger.lists.has(by, room) ? 'its maker lacks the room' : undefined;
}

/** `planned` is the range that the room's plans hold. */
export function whyNotAllowed(pass: PassEntry, press: Press, planned: Range | null, world: World) {
  if (press.button === 'route') return 'that route is a manager’s';
  const action = ACTIONS[press.button];
  if (action && !pass.may.includes(action)) return `it has no ${action}`;
  const lacksOption = pass.by === 'bob' && isOld(world.fault('bob-lacks-option'), world);
  if (lacksOption && (action === 'volume' || action === 'mute')) return 'its maker may not';
  if (press.button === 'mix' && !pass.mixes?.includes(press.value)) return 'that mix is not ticked';
  if (press.button !== 'volume') return undefined;
  if (!press.value) return 'that is a mute which never ends';
  const broken = [pass.range, planned].find(
    (range) => range && (press.value < range[0] || press.value > range[1]),
  );
  return broken ? `that is outside ${broken.join(' to ')}` : undefined;
}

const isOld = (fault: Fault | undefined, { nowS }: World) =>
  nowS - (fault?.fromS ?? nowS) > MAKER_KEPT_S;
