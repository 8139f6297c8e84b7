import type { User } from '../../src/domain/account/user';
import type { CommandKind } from '../../src/domain/playback/command';
import type { Mix } from '../../src/domain/playback/mix';
import { nearestStep, percentAt, type VolumeSteps } from '../../src/domain/playback/volume';
import { volumeWithin } from '../../src/domain/playback/volume-range';
import type { Player } from '../../src/domain/players/player';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import type { HeldRange, Wanted } from '../../src/domain/schedules/planner';
import { readingOf } from '../../src/domain/schedules/reading';
import { isOpen, type SettingState, type Target, type Unseen } from './setting-state';

/** What a link's list says of one player, with what it takes to steer that. */
export interface Report {
  player: Player;
  /** Of the link. */
  user: User;
  steps: VolumeSteps;
  /** Its last check-in is older than is usual. */
  isLate: boolean;
  /** Its zone's. Undefined until they have been read. */
  mixes?: Mix[];
  /** The last readable volume in its history. */
  lastVolume?: number;
}

/** All that one decision goes by, beside the stored state. */
export interface Situation {
  kind: CommandKind;
  nowMs: number;
  /** Its `fromMs` is when the plans began to want it. */
  wanted: Wanted | null;
  /** For a volume, what all of the room's plans allow. */
  range?: HeldRange | null;
  /** The link holds the range alone, for another whose block this is and which cannot send. */
  isStandIn?: boolean;
  /** What the plans wanted since the state was last planned. */
  passed?: Unseen[];
  /** Absent when the list lacks the player, or could not be read. */
  report?: Report;
  /** Its type of player cannot take this setting. */
  isWrongType?: boolean;
  /** A whole list lacks the player. */
  isMissing?: boolean;
  /** The link that held this setting can no longer steer it. */
  isAdopting?: boolean;
  /** For a volume, the state of the same player's mute. */
  mute?: SettingState;
  pollMs: number;
  /** When the API last came back. */
  apiBackAtMs?: number;
}

/** A situation whose report can be read. */
export interface Reading extends Situation {
  report: Report;
  value: Value;
}

/** On Autopilot's clock. */
export const checkinMsOf = ({ receivedAtMs, reportedAtS, lastCheckin }: Player): number =>
  receivedAtMs - Math.max(reportedAtS - (lastCheckin ?? 0), 0) * 1000;

/** Autopilot has muted the player, or has yet to see it unmuted. */
export const isMuting = (mute: SettingState | undefined): boolean =>
  mute?.target?.value === true ? !!mute.isOwed : isOpen(mute?.target);

/** Undefined where the report proves nothing. */
export function valueShown(state: SettingState, { kind, report, mute }: Situation) {
  if (!report) return undefined;
  // A mix may have been renamed.
  if (kind === 'mix' && state.mix?.id === report.player.mixId) return state.mix.name;
  const value = readingOf(report.player, kind);
  // Some players go to zero without saying that they are muted.
  return value === 0 && isMuting(mute) ? undefined : value;
}

/** The report is of a later check-in than the one that `seen` is from. */
export const isNewer = ({ heardS }: SettingState, { lastCheckin, reportedAtS }: Player): boolean =>
  heardS === undefined || heardS > reportedAtS || (lastCheckin ?? 0) > heardS;

/** A plan's volume goes to the player's nearest step in range. A baseline came from the player. */
export const valueToSend = (
  { value, isPutBack }: Target,
  steps: VolumeSteps,
  range: Situation['range'],
): Value =>
  typeof value === 'number' && !isPutBack
    ? volumeWithin(range, percentAt(steps, nearestStep(steps, value)), steps)
    : value;

function stepAround(percent: number, steps: VolumeSteps): number {
  const above = Math.max(
    steps.findIndex((step) => step >= percent),
    1,
  );
  return (steps[above] ?? 0) - (steps[above - 1] ?? 0);
}

/** Hardware rounds, so a volume within a step will do. Silence is no step at all. */
export const isNear = (a: Value, b: Value, steps: VolumeSteps): boolean =>
  a && b && typeof a === 'number' && typeof b === 'number'
    ? Math.abs(a - b) <= stepAround((a + b) / 2, steps)
    : isSameValue(a, b);
