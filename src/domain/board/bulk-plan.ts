import type { User } from '../account/user';
import { isCarriedOut, obstacleTo, type Command, type Obstacle } from '../playback/command';
import { DAILY, durationsOf, playbackOf, type Mix } from '../playback/mix';
import { nearestStep, percentAt, stepsFor } from '../playback/volume';
import type { Player } from '../players/player';
import type { VolumeTables } from '../shared/config';
import { compareNaturally } from '../shared/text';

/** A zone whose mixes could not be read is not in here. */
export type MixesByZone = ReadonlyMap<string, Mix[]>;

interface MixAction {
  kind: 'mix';
  name: string;
  /** A duration's label. */
  duration: string;
  shuffle: boolean;
  mixesByZone: MixesByZone;
}

export type BulkAction =
  | { kind: 'volume'; percent: number }
  | { kind: 'mute'; muted: boolean }
  | { kind: 'daily' }
  | MixAction;

export type Reason =
  Obstacle | 'already-set' | 'no-such-mix' | 'no-such-duration' | 'mixes-unknown';

export interface PlannedChange {
  player: Player;
  command: Command;
}

export type PlanEntry = PlannedChange | { player: Player; reason: Reason };

// Each zone has its own copy of a mix, with its own id; only the name is shared.
const nameKey = (name: string) => name.trim().toLowerCase();

function mixCommand(action: MixAction, player: Player): Command | Reason {
  const mixes = player.zoneId === null ? [] : action.mixesByZone.get(player.zoneId);
  if (!mixes) return 'mixes-unknown';
  const mix = mixes.find(({ name }) => nameKey(name) === nameKey(action.name));
  if (!mix) return 'no-such-mix';
  const duration = durationsOf(mix).find(({ label }) => label === action.duration);
  if (!duration) return 'no-such-duration';
  return { kind: 'mix', playback: playbackOf(mix, player, duration, action.shuffle) };
}

function commandFor(action: BulkAction, player: Player, tables: VolumeTables): Command | Reason {
  switch (action.kind) {
    case 'volume': {
      const steps = stepsFor(player.model, tables);
      return { kind: 'volume', percent: percentAt(steps, nearestStep(steps, action.percent)) };
    }
    case 'mute':
      return action;
    case 'daily':
      return { kind: 'mix', playback: DAILY };
    case 'mix':
      return mixCommand(action, player);
  }
}

/** What each player will be told, or why it is left out. */
export function planBulk(
  action: BulkAction,
  players: Player[],
  user: User,
  tables: VolumeTables,
): PlanEntry[] {
  const kind = action.kind === 'daily' ? 'mix' : action.kind;
  return players.map((player) => {
    const command = obstacleTo(kind, player, user) ?? commandFor(action, player, tables);
    if (typeof command === 'string') return { player, reason: command };
    return isCarriedOut(command, player, tables)
      ? { player, reason: 'already-set' }
      : { player, command };
  });
}

/** `player` is as it was before the command. How far a mix had played is not known. */
export function undoOf(player: Player, { kind }: Command): Command | null {
  if (kind === 'mute') return { kind, muted: player.muted };
  return kind === 'volume' && player.volume !== null ? { kind, percent: player.volume } : null;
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
