import { mayChangeVolume, type User } from '../account/user';
import { mixNamed, type MixesByZone } from '../board/bulk-plan';
import { canTake, type CommandKind } from '../playback/command';
import { DAILY } from '../playback/mix';
import {
  isSteerable,
  playerKey,
  playerState,
  type Player,
  type PlayerState,
} from '../players/player';
import { roomNameOf } from '../players/room-name';
import { groupBy } from '../shared/group-by';
import { formatNumber, nameKey } from '../shared/text';
import {
  isSameValue,
  KINDS,
  soundsOf,
  valueIn,
  type Plan,
  type Sound,
  type StoreClocks,
  type Value,
} from './plan';
import { hasEnded } from './planner';
import { remembered } from './remembered';

/** Whether a value is a target for this player, as far as its zone's mixes are known. */
export const isTargetFor =
  (player: Player, mixesByZone: MixesByZone) =>
  (kind: CommandKind, value: Value): boolean =>
    typeof value === 'string'
      ? isSameValue(value, DAILY.name) || mixNamed(value, player, mixesByZone) !== 'no-such-mix'
      : canTake(kind, player);

/** What a plan sets in a room of this name, at any time. */
function soundsIn(plan: Plan, room: string): Sound[] {
  const own = ({ rooms = {} }: Sound) =>
    Object.entries(rooms).find(([name]) => nameKey(name) === room)?.[1];
  if (plan.kind === 'event') return [{ ...plan, ...own(plan) }];
  const [standing, closed = {}] = [{ ...own(plan) }, plan.whenClosed];
  return [
    ...plan.blocks.map((block) => ({ ...block, ...standing, ...own(block) })),
    { ...closed, ...own(closed) },
    { volumeRange: plan.volumeRange, ...standing },
  ];
}

function needsOf(sounds: Sound[]) {
  const kinds = KINDS.filter((kind) =>
    sounds.some(
      (one) => valueIn(one, kind) !== undefined || (kind === 'volume' && one.volumeRange),
    ),
  );
  const mixes = sounds.flatMap(({ mix }) => (mix && !isSameValue(mix, DAILY.name) ? mix : []));
  return { kinds, names: [...new Set(mixes)], setsVolume: kinds.some((kind) => kind !== 'mix') };
}

const UNREACHABLE: Partial<Record<PlayerState, string>> = {
  offline:
    'The player is offline, and may have lost its power or internet. It catches up when it is back.',
  pending: 'The player is still being set up. It catches up once it is online.',
  'shut-down':
    'The music service has shut the player down. It follows no plan until support starts it again.',
};

const noMixText = (name: string) =>
  `There is no mix called “${name}”, so the room goes on without it, usually with ${DAILY.name}. Choose another mix, or ask support to add this one.`;

/** The players that a part of the plan will not reach, by why. */
export function leftOutOf(
  plan: Plan,
  players: Player[],
  user: User,
  mixesByZone: MixesByZone | null,
  { zoneOf, nowMs }: StoreClocks,
): Map<string, Player[]> {
  const needsIn = remembered((room: string) => needsOf(soundsIn(plan, room)));
  const hasEndedIn = remembered((zone: string) => hasEnded(plan, zone, nowMs));

  function reasonsFor(player: Player): string[] {
    if (hasEndedIn(zoneOf(playerKey(player)))) return ['The event’s time has already passed.'];
    const { kinds, names, setsVolume } = needsIn(nameKey(roomNameOf(player)));
    const untaken = kinds.filter((kind) => !canTake(kind, player)).reverse();
    const lacking = mixesByZone
      ? names.map((name) => [name, mixNamed(name, player, mixesByZone)] as const)
      : [];
    return [
      setsVolume &&
        !mayChangeVolume(user) &&
        'Your account is not allowed to change the volume or mute.',
      untaken.length > 0 && `The player’s ${untaken.join(' and ')} cannot be set from here.`,
      !isSteerable(player) && UNREACHABLE[playerState(player)],
      ...lacking.map(([name, mix]) => mix === 'no-such-mix' && noMixText(name)),
      lacking.some(([, mix]) => mix === 'mixes-unknown') && 'The mixes could not be checked.',
    ].filter((reason) => typeof reason === 'string');
  }

  const pairs = players.flatMap((player) =>
    reasonsFor(player).map((reason) => ({ reason, player })),
  );
  return new Map(
    [...groupBy(pairs, ({ reason }) => reason)].map(([reason, some]) => [
      reason,
      some.map(({ player }) => player),
    ]),
  );
}

/** Calls a minute for steps: half of the limit, less what reading the list takes. */
export const stepsAMinute = (rateLimit: number): number => Math.max(rateLimit / 2 - 3, 2);

export function rollOutText(plan: Plan, rateLimit: number): string {
  const kinds = Math.max(
    0,
    ...soundsOf(plan).map(
      (sound) => KINDS.filter((kind) => valueIn(sound, kind) !== undefined).length,
    ),
  );
  const calls = kinds * plan.players.length;
  const minutes = Math.ceil(calls / stepsAMinute(rateLimit));
  return `Each change should reach every room ${minutes > 1 ? `within about ${formatNumber(minutes)} minutes` : 'within a minute'}.`;
}
