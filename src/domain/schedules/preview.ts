import { mayChangeVolume, type User } from '../account/user';
import { mixNamed, type MixesByZone } from '../board/bulk-plan';
import { DAILY } from '../playback/mix';
import {
  isInstalled,
  isSteerable,
  playerState,
  STATE_LABELS,
  type Player,
} from '../players/player';
import { groupBy } from '../shared/group-by';
import { counted, formatNumber } from '../shared/text';
import { DAY_MS, MINUTE_MS } from '../shared/time-units';
import { isSameValue, KINDS, soundsOf, valueIn, type Plan } from './plan';
import { occurrencesOf, type Occurrence } from './planner';
import { wallMinuteOf } from './wall-time';

const WEEK_MS = 7 * DAY_MS;

/** One store's next seven days, by the planner that Autopilot runs. An event that is further off is shown too. */
export const comingFor = (
  player: string,
  plan: Plan,
  others: Plan[],
  zone: string,
  nowMs: number,
): Occurrence[] =>
  [plan, ...others.filter(({ id, players }) => id !== plan.id && players.includes(player))]
    .flatMap((one) =>
      occurrencesOf(
        one,
        zone,
        nowMs,
        one === plan && one.kind === 'event'
          ? Math.max(nowMs, wallMinuteOf(one.end) * MINUTE_MS) + WEEK_MS
          : nowMs + WEEK_MS,
      ),
    )
    .sort((a, b) => a.fromMs - b.fromMs);

/** The players that a part of the plan will not reach, by why. */
export function leftOutOf(
  plan: Plan,
  players: Player[],
  user: User,
  mixesByZone: MixesByZone | null,
): Map<string, Player[]> {
  const sounds = soundsOf(plan);
  const names = [
    ...new Set(sounds.flatMap(({ mix }) => (mix && !isSameValue(mix, DAILY.name) ? mix : []))),
  ];
  const setsVolume = sounds.some(
    ({ volume, muted }) => volume !== undefined || muted !== undefined,
  );

  function reasonsFor(player: Player): string[] {
    const lacking = mixesByZone
      ? names.map((name) => [name, mixNamed(name, player, mixesByZone)] as const)
      : [];
    return [
      setsVolume && !mayChangeVolume(user) && 'Your account cannot set a volume or mute',
      setsVolume && !isInstalled(player.typeId) && 'Cannot take a volume or a mute',
      !isSteerable(player) &&
        `${STATE_LABELS[playerState(player)]} now: it catches up when it is back`,
      ...lacking.map(([name, mix]) => mix === 'no-such-mix' && `Has no mix called “${name}”`),
      lacking.some(([, mix]) => mix === 'mixes-unknown') && 'Its mixes could not be read',
    ].filter((reason) => reason !== false);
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

export function rollOutText(plan: Plan, rateLimit: number | null): string {
  const kinds = Math.max(
    0,
    ...soundsOf(plan).map(
      (sound) => KINDS.filter((kind) => valueIn(sound, kind) !== undefined).length,
    ),
  );
  const calls = kinds * plan.players.length;
  if (rateLimit === null)
    return `A change takes up to ${counted(calls, 'call')}, sent four at a time. The service has stated no rate limit.`;
  const minutes = Math.ceil(calls / stepsAMinute(rateLimit));
  return `Under the service’s rate limit, a change reaches the last player ${minutes > 1 ? `after about ${formatNumber(minutes)} minutes` : 'within a minute'}.`;
}
