import type { HeldSetting, PlayerStatus } from '../../contract/autopilot/players';
import type { CommandKind } from '../playback/command';
import type { Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { formatNumber } from '../shared/text';
import { DAY_MS, MINUTE_MS } from '../shared/time-units';
import { wallClock, wallDayAndClock } from '../shared/wall-labels';
import { isSameValue, type Sound, type StoreClocks, type Value } from './plan';
import { readingOf } from './reading';
import { wallMsAt, zoneNamesAt } from './time-zone';
import { wallText } from './wall-time';

export const DAY_NAMES = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

export const HAS_PASSED = 'That time has passed';

export const restoredText = (when: string): string =>
  `Your schedules, events, groups, alerts and history are as they were on ${when}.`;

export const RESTORED_ADVICE =
  'Make any later change again, and delete again what you have deleted since. If you have replaced a webhook’s signing key since, the old one is back, so replace it again.';

export const viewersZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A store's time, with its day unless that is today or very soon, and its zone unless that is the viewer's. */
export function zonedLabel(
  ms: number,
  timeZone: string,
  nowMs: number | null,
  viewer = viewersZone(),
): string {
  const isDated = nowMs === null || Math.abs(ms - nowMs) > DAY_MS * 0.75;
  const label = (isDated ? wallDayAndClock : wallClock)(wallMsAt(ms, timeZone));
  const { letters, offsetText } = zoneNamesAt(ms, timeZone);
  return timeZone === viewer ? label : `${label} ${letters ?? offsetText}`;
}

/** As `2027-03-05T19:00`. */
export const wallTimeIn = (timeZone: string, ms: number): string =>
  wallText(wallMsAt(ms, timeZone) / MINUTE_MS);

/** Why a change cannot be made at this time on each store's wall. */
export function laterProblem(
  start: string,
  players: string[],
  { zoneOf, nowMs }: StoreClocks,
): string | null {
  const late = [...groupBy(players, zoneOf)].flatMap(([zone, some]) =>
    start < wallTimeIn(zone, nowMs) ? some : [],
  );
  if (!late.length) return null;
  return late.length === players.length
    ? HAS_PASSED
    : `${HAS_PASSED} for ${formatNumber(late.length)} of these rooms`;
}

/** A time on the wall, which has no zone. */
export const wallLabel = (wall: string): string =>
  zonedLabel(Date.parse(`${wall}Z`), 'UTC', null, 'UTC');

export const valueText = (value: Value): string =>
  typeof value === 'boolean'
    ? value
      ? 'Muted'
      : 'Unmuted'
    : typeof value === 'number'
      ? `Volume ${value}%`
      : value;

export const soundText = ({ mix, volume, muted }: Sound): string =>
  [mix, volume, muted].flatMap((value) => (value === undefined ? [] : valueText(value))).join(', ');

export const passText = (name: string | null | undefined): string =>
  name ? `the pass “${name}”` : 'a pass';

const plannedText = ({ name, plan, value }: HeldSetting): string =>
  plan.kind === 'pass' ? `${valueText(value)} with ${passText(plan.name)}` : name;

const PUT_BACK: Record<CommandKind, string> = {
  mix: 'Daily',
  volume: 'the earlier volume',
  mute: 'unmuted',
};

/** What a player's plans are doing, in one line. Null if they have nothing coming. */
export function statusLine(
  { settings, next, timeZone, store }: PlayerStatus,
  nowMs: number,
  viewer?: string,
): string | null {
  const at = (iso: string) => zonedLabel(Date.parse(iso), timeZone, nowMs, viewer);
  const awaited = settings.find(({ isWaiting, isByHand }) => isWaiting && !isByHand);
  if (awaited)
    return `${plannedText(awaited)} is planned${awaited.isOpenEnded ? '' : ` until ${at(awaited.until)}`}, but the player has not made the change yet`;
  const ending = settings.filter(({ isOpenEnded }) => !isOpenEnded);
  const shown = ending.length ? ending : settings;
  const held =
    shown.find(({ plan }) => plan.kind === 'pass') ??
    shown.find(({ kind }) => kind === 'mix') ??
    shown[0];
  if (!held) return next && `Next: ${next.name}, ${at(next.at)}`;
  if (held.isOpenEnded) return `${held.name}: ${valueText(held.value)} until further notice`;
  // Music from before opening ends this early, so "Closed until" would give the wrong time.
  const what =
    store === 'closed' && held.name === 'Closed'
      ? `Closed: ${valueText(held.value)}`
      : plannedText(held);
  return `${what} until ${at(held.until)}, then ${held.then === null ? PUT_BACK[held.kind] : valueText(held.then)}`;
}

/** The portal sees a change by hand minutes before Autopilot's next read does. */
export const isTakenOver = ({ settings }: PlayerStatus, player: Player): boolean =>
  settings.some(({ kind, isByHand, confirmed, confirmedAtS }) => {
    const value = readingOf(player, kind);
    const isNews = confirmed !== null && value !== undefined && player.reportedAtS > confirmedAtS;
    return isNews ? !isSameValue(value, confirmed) : isByHand;
  });
