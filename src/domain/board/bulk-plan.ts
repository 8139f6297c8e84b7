import type { User } from '../account/user';
import {
  isCarriedOut,
  obstacleTo,
  type Command,
  type CommandKind,
  type Obstacle,
} from '../playback/command';
import { DAILY, type Mix } from '../playback/mix';
import { durationsOf, playbackOf } from '../playback/mix-choices';
import type { MixTerms } from '../playback/mix-terms';
import { nearestStep, percentAt, stepsFor } from '../playback/volume';
import { heldTo, type LimitsByPlayer } from '../playback/volume-limit';
import { heardVolume, isInRange, stepInto, type VolumeRange } from '../playback/volume-range';
import { playerKey, type Player, type Settings } from '../players/player';
import type { VolumeTables } from '../shared/config';
import { compareNaturally, nameKey } from '../shared/text';

/** A zone whose mixes could not be read is not in here. */
export type MixesByZone = ReadonlyMap<string, Mix[]>;

interface MixAction {
  kind: 'mix';
  name: string;
  /** A duration's label. */
  duration: string;
  shuffle: boolean;
}

export type BulkAction =
  | { kind: 'volume'; percent: number }
  | { kind: 'mute'; muted: boolean }
  | { kind: 'daily' }
  | MixAction
  | ({ kind: 'range' } & VolumeRange);

export type Reason =
  | Obstacle
  | 'already-set'
  | 'at-limit'
  | 'no-such-mix'
  | 'no-such-duration'
  | 'no-such-step'
  | 'no-volume'
  | 'at-zero'
  | 'mixes-unknown'
  | 'gone'
  | 'changed-since'
  | 'superseded'
  | 'no-way-back';

interface PlannedChange {
  player: Player;
  command: Command;
}

export type PlanEntry = (
  | PlannedChange
  | {
      player: Player;
      reason: Reason;
      /** What it would have been told, where that is known. */
      wanted?: Command;
    }
) & {
  /** The `reason` of the range that decided its volume. */
  heldBy?: string;
};

/** What a plan goes by, beside each player's report. */
export interface Circumstances {
  user: User;
  tables: VolumeTables;
  mixesByZone: MixesByZone;
  /** The player as it will be once it has carried out what is pending. */
  expectedOf(player: Player): Player;
  /** Of the mix that it is on, where this browser started that. */
  mixTermsOf(player: Player): MixTerms | undefined;
  limits?: LimitsByPlayer;
  nowMs: number;
}

const limitOf = (player: Player, { limits }: Circumstances) => limits?.get(playerKey(player));

// Each zone has its own copy of a mix, with its own id; only the name is shared.
export function mixNamed(name: string, player: Player, mixesByZone: MixesByZone): Mix | Reason {
  const mixes = player.zoneId === null ? [] : mixesByZone.get(player.zoneId);
  if (!mixes) return 'mixes-unknown';
  return mixes.find((mix) => nameKey(mix.name) === nameKey(name)) ?? 'no-such-mix';
}

function mixCommand(action: MixAction, player: Player, mixesByZone: MixesByZone): Command | Reason {
  const mix = mixNamed(action.name, player, mixesByZone);
  if (typeof mix === 'string') return mix;
  const duration = durationsOf(mix).find(({ label }) => label === action.duration);
  if (!duration) return 'no-such-duration';
  return { kind: 'mix', playback: playbackOf(mix, player, duration, action.shuffle) };
}

/**
 * Into the player's own range, or else the usual one. Goes by what is pending too, and by the
 * percentage: 61 shares a step with 60, and is past it.
 */
function rangeCommand(
  usual: VolumeRange,
  player: Player,
  circumstances: Circumstances,
): Command | Reason {
  const expected = circumstances.expectedOf(player);
  const [from, range] = [heardVolume(expected), limitOf(player, circumstances) ?? usual];
  if (from === null) return expected.volume === 0 && !expected.muted ? 'at-zero' : 'no-volume';
  if (isInRange(from, range)) return 'already-set';
  const percent = stepInto(range, from, stepsFor(player.model, circumstances.tables));
  return percent === null ? 'no-such-step' : { kind: 'volume', percent };
}

function commandFor(
  action: BulkAction,
  player: Player,
  circumstances: Circumstances,
): Command | Reason {
  const { tables, mixesByZone } = circumstances;
  switch (action.kind) {
    case 'range':
      return rangeCommand(action, player, circumstances);
    case 'volume': {
      const steps = stepsFor(player.model, tables);
      return { kind: 'volume', percent: percentAt(steps, nearestStep(steps, action.percent)) };
    }
    case 'mute':
      return action;
    case 'daily':
      return { kind: 'mix', playback: DAILY };
    case 'mix':
      return mixCommand(action, player, mixesByZone);
  }
}

export const kindOf = ({ kind }: BulkAction): CommandKind =>
  kind === 'daily' ? 'mix' : kind === 'range' ? 'volume' : kind;

/** No report says for how long a custom mix was set, so one that is playing may still need sending. */
export const isReplay = (command: Command, { mixId }: Settings): boolean =>
  command.kind === 'mix' && command.playback.mixId === mixId;

/** The command, unless something stands in its way. */
export function entryFor(command: Command, player: Player, { user }: Circumstances): PlanEntry {
  const reason = obstacleTo(command.kind, player, user);
  return reason ? { player, reason, wanted: command } : { player, command };
}

/** Both by its report, and by what it has been told since. */
export const isAlreadySet = (
  command: Command,
  player: Player,
  { tables, expectedOf }: Circumstances,
): boolean =>
  !isReplay(command, player) &&
  [player, expectedOf(player)].every((state) => isCarriedOut(command, state, tables));

/** What takes the place of a volume that the player's range does not allow. Null for any other command. */
export function heldEntry(
  command: Command,
  player: Player,
  circumstances: Circumstances,
): PlanEntry | null {
  const limit = limitOf(player, circumstances);
  if (command.kind !== 'volume' || !limit || isInRange(command.percent, limit)) return null;
  const steps = stepsFor(player.model, circumstances.tables);
  const held: Command = { kind: 'volume', percent: heldTo(limit, steps, command.percent) };
  const entry: PlanEntry = isAlreadySet(held, player, circumstances)
    ? { player, reason: 'at-limit', wanted: held }
    : entryFor(held, player, circumstances);
  return { ...entry, heldBy: limit.reason };
}

/** What a player will be told, or why it is left out. */
export function planChange(
  action: BulkAction,
  player: Player,
  circumstances: Circumstances,
): PlanEntry {
  const command =
    obstacleTo(kindOf(action), player, circumstances.user) ??
    commandFor(action, player, circumstances);
  if (typeof command === 'string') return { player, reason: command };
  if (action.kind === 'range')
    return { player, command, heldBy: limitOf(player, circumstances)?.reason };
  return (
    heldEntry(command, player, circumstances) ??
    (isAlreadySet(command, player, circumstances)
      ? { player, reason: 'already-set' }
      : { player, command })
  );
}

export function mixesOnOffer(mixesByZone: MixesByZone) {
  const byName = new Map<string, { mix: Mix; zoneCount: number }>();
  for (const mix of [...mixesByZone.values()].flat()) {
    const { mix: known, zoneCount } = byName.get(nameKey(mix.name)) ?? { mix, zoneCount: 0 };
    const widest = {
      ...known,
      durationS: Math.max(known.durationS, mix.durationS),
      canLoop: known.canLoop || mix.canLoop,
    };
    byName.set(nameKey(mix.name), { mix: widest, zoneCount: zoneCount + 1 });
  }
  return [...byName.values()]
    .map(({ mix, zoneCount }) => ({
      name: mix.name,
      zoneCount,
      durations: durationsOf(mix).map(({ label }) => label),
    }))
    .sort((a, b) => compareNaturally(a.name, b.name));
}
