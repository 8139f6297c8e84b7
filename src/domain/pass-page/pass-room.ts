import type { PassAction } from '../passes/pass';
import { DAILY, type Duration, type Mix } from '../playback/mix';
import type { VolumeLimit } from '../playback/volume-limit';
import type { VolumeRange } from '../playback/volume-range';
import { playerKey, serverTimeS, type Player, type PlayerState } from '../players/player';
import { counted, nameKey } from '../shared/text';

/** Autopilot reads a room every 10 s, and the page asks every 5. */
const OLD_FROM_S = 30;
const FEW_SKIPS = 3;

export const MUTE_MINUTES = [5, 15, 30, 60];

/** Times in milliseconds are on this phone's clock. */
export interface PassRoom {
  player: Player;
  state: PlayerState;
  /** When the music service was asked, on the server's clock. */
  readAtS: number;
  name: string;
  store: string;
  may: PassAction[];
  range: VolumeRange | null;
  mutedUntilMs: number | null;
  mixUntilMs: number | null;
  skipsLeft: number;
}

export interface PassReading {
  name: string;
  mixes: string[];
  endsAtMs: number | null;
  rooms: PassRoom[];
  /** Why Autopilot could not read the rooms again. */
  problem: string | null;
}

export const roomKey = ({ player }: PassRoom): string => playerKey(player);

/** Two instances of Autopilot have readings of their own, and a control must not move back. */
export function withNewestReadings(rooms: PassRoom[], held: PassRoom[]): PassRoom[] {
  const byKey = new Map(held.map((room) => [roomKey(room), room]));
  return rooms.map((room) => {
    const old = byKey.get(roomKey(room));
    // One from after this reply was made means that the server's clock has been set back.
    if (!old || old.readAtS <= room.readAtS || old.readAtS > room.player.reportedAtS) return room;
    const player = { ...old.player, canSkip: room.player.canSkip };
    return { ...room, player, state: old.state, readAtS: old.readAtS };
  });
}

/** Null while the reading is as fresh as usual. */
export function ageLabel({ player, readAtS }: PassRoom, nowMs: number): string | null {
  const ageS = serverTimeS(player, nowMs) - readAtS;
  if (ageS < OLD_FROM_S) return null;
  const age =
    ageS < 60 ? counted(Math.floor(ageS / 10) * 10, 'second') : minutesLabel(Math.floor(ageS / 60));
  return `Last updated ${age} ago`;
}

export const minutesLabel = (minutes: number): string =>
  minutes < 60 ? `${minutes} min` : counted(Math.floor(minutes / 60), 'hour');

export const skipsLabel = ({ may, skipsLeft }: PassRoom): string | null =>
  may.includes('skip') && skipsLeft <= FEW_SKIPS
    ? `${skipsLeft ? counted(skipsLeft, 'skip') : 'No skips'} left this hour`
    : null;

export function limitOf(range: VolumeRange | null): VolumeLimit | null {
  if (!range) return null;
  const upper = range.max < 100 ? `Your manager allows up to ${range.max}%` : undefined;
  const lower = range.min > 0 ? `Your manager allows no less than ${range.min}%` : undefined;
  const reason = upper ?? lower;
  return reason ? { ...range, reason, reasonAtLowest: lower } : null;
}

/** A pass knows a mix by its name alone. Null for the daily playlists, as in a player's report. */
export const mixIdOf = (name: string): string | null =>
  nameKey(name) === nameKey(DAILY.name) ? null : `name:${nameKey(name)}`;

const lasting = (minutes: number): Duration => ({
  label: minutesLabel(minutes),
  durationS: minutes * 60,
  loop: false,
});

export const mixNamed = (name: string): Mix => ({
  id: mixIdOf(name) ?? DAILY.mixId,
  name,
  durationS: 0,
  userCanShuffle: false,
  alwaysShuffles: false,
  canLoop: false,
  durations: [lasting(30), ...[60, 120, 240].map(lasting)],
});
