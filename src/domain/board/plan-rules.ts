import type { Player } from '../players/player';
import {
  kindOf,
  planChange,
  type Circumstances,
  type MixesByZone,
  type PlanEntry,
} from './bulk-plan';
import { supersededIn, unlessChangedSince } from './bulk-retry';
import { itemKey, type BulkItem, type BulkRun } from './bulk-run';
import { planUndo, planUndoAgain, undoNeedsMixes } from './bulk-undo';
import { needsMixes, planScene } from './scene-plan';
import { originalOf } from './undo-progress';

/** How the items of one kind of change are planned. */
export interface PlanRules {
  planOne: (item: BulkItem, player: Player, circumstances: Circumstances) => PlanEntry;
  needsMixes: (item: BulkItem) => boolean;
  /** Whether it may set a volume, and so needs the players' ranges. */
  needsLimits: (item: BulkItem) => boolean;
  known?: MixesByZone;
}

const isOfVolume = ({ command, setting }: BulkItem) => (setting ?? command?.kind) === 'volume';

export const UNDO_RULES: PlanRules = {
  planOne: planUndo,
  needsMixes: undoNeedsMixes,
  needsLimits: isOfVolume,
};

/** With no action, the items are those of an undo. */
export function rulesFor(action: BulkRun['action']): PlanRules {
  if (!action) return { planOne: planUndoAgain, needsMixes: () => false, needsLimits: isOfVolume };
  if (action.kind === 'scene')
    return {
      planOne: (...args) => planScene(action, ...args),
      needsMixes: (item) => needsMixes(action, item),
      needsLimits: isOfVolume,
    };
  return {
    planOne: (_, ...args) => planChange(action, ...args),
    needsMixes: () => action.kind === 'mix',
    needsLimits: () => kindOf(action) === 'volume',
  };
}

/** Another try has no preview, so it gives way to whatever has been changed or asked for since. */
export function retryRulesFor(run: BulkRun, runs: BulkRun[]): PlanRules {
  const rules = rulesFor(run.action);
  const isSuperseded = supersededIn(run, runs);
  // An undo is planned from its change again, since a timed mix has less left by now.
  const undone = new Map(originalOf(run, runs)?.items.map((item) => [itemKey(item), item]));
  return {
    planOne(item, player, circumstances) {
      if (isSuperseded(item)) return { player, reason: 'superseded' };
      const original = undone.get(itemKey(item));
      if (original) return planUndo(original, player, circumstances);
      const entry = rules.planOne(item, player, circumstances);
      return unlessChangedSince(entry, run, item, circumstances);
    },
    needsMixes(item) {
      const original = undone.get(itemKey(item));
      return original ? undoNeedsMixes(original) : rules.needsMixes(item);
    },
    needsLimits: (item) => rules.needsLimits(undone.get(itemKey(item)) ?? item),
  };
}
