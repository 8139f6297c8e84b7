import type { OffPlanRoom } from '../../contract/autopilot/off-plan';
import { isCarriedOut, type Command } from '../playback/command';
import { DAILY, type Mix } from '../playback/mix';
import { isSteerable, type Player } from '../players/player';
import type { VolumeTables } from '../shared/config';
import { MINUTE_MS } from '../shared/time-units';
import { isSameValue } from './plan';
import { mixIn, plannedPlayback } from './planned-mix';
import { readingOf } from './reading';

/** A room is off plan after this long, so an older report may be from before it went wrong. */
const FRESH_MS = 10 * MINUTE_MS;

export const roomKey = ({ player, kind }: OffPlanRoom): string => `${kind}.${player}`;

export const needsMixes = ({ kind, wanted }: OffPlanRoom): boolean =>
  kind === 'mix' && !isSameValue(wanted, DAILY.name);

/** What gives a room its plans' value. Null where its zone lacks the mix. */
export function commandFor(
  room: OffPlanRoom,
  player: Player,
  mixes: Mix[],
  nowMs: number,
): Command | null {
  const { wanted, mixId, until } = room;
  if (typeof wanted === 'boolean') return { kind: 'mute', muted: wanted };
  // Not its nearest step: Autopilot would take another number for a change by hand.
  if (typeof wanted === 'number') return { kind: 'volume', percent: wanted };
  if (!needsMixes(room)) return { kind: 'mix', playback: DAILY };
  const mix = mixIn(mixes, wanted, mixId ?? undefined);
  const leftMs = until === null ? 0 : Date.parse(until) - nowMs;
  return mix ? { kind: 'mix', playback: plannedPlayback(mix, player, leftMs) } : null;
}

/** The portal sees a room come right minutes before Autopilot's next read does. */
export function hasComeRight(
  { kind, wanted, mixId, dueAt }: OffPlanRoom,
  player: Player,
  tables: VolumeTables,
  nowMs: number,
): boolean {
  const value = readingOf(player, kind);
  const isNews =
    nowMs - player.receivedAtMs <= FRESH_MS && player.reportedAtS * 1000 > Date.parse(dueAt);
  if (value === undefined || !isSteerable(player) || !isNews) return false;
  if (typeof wanted === 'number')
    return isCarriedOut({ kind: 'volume', percent: wanted }, player, tables);
  return mixId !== null && player.mixId !== null
    ? player.mixId === mixId
    : isSameValue(value, wanted);
}

export const actionText = ({ wanted }: OffPlanRoom): string =>
  typeof wanted === 'boolean'
    ? `${wanted ? 'Mute' : 'Unmute'} now`
    : typeof wanted === 'number'
      ? `Set to ${wanted}% now`
      : `Play ${wanted} now`;
