import type { StepStatus } from '../../src/contract/autopilot/players';
import type { Command } from '../../src/domain/playback/command';
import type { Value } from '../../src/domain/schedules/plan';
import { groupBy } from '../../src/domain/shared/group-by';
import { isOpen, type SettingState, type Target } from '../rules/setting-state';
import type { Database } from './tables';

/** A row of `holds` in database 0002. */
interface OldHold {
  cause: string | null;
  untilMs: number;
  keeps?: boolean;
  given?: Value;
  volumeBefore?: number;
  confirmed?: { value: Value; checkinS: number; atS: number };
  isByHand?: boolean;
  mixEndsAtMs?: number;
  step?: Pick<
    Target,
    'seq' | 'name' | 'value' | 'isPutBack' | 'dueAtMs' | 'reason' | 'isForced'
  > & {
    status: StepStatus;
    sent?: { command: Command; atMs: number; serverS: number; tries: number };
  };
}

/** `baseline` is from the same player's mute, where that was the one to keep it. */
function stateOf(old: OldHold, kind: string, baseline: number | undefined): SettingState {
  const { cause, untilMs, keeps, given, confirmed, isByHand, mixEndsAtMs, step } = old;
  if (!step) return { cause: null, ...(kind === 'volume' && { baseline }) };
  const { sent, ...line } = step;
  const target: Target = { ...line, tries: sent?.tries ?? 0, triedAtMs: sent?.atMs };
  const isWayBack = step.isPutBack && isOpen(target);
  const known = { cause, target, ...(kind === 'volume' && { baseline }) };
  if (cause === null && !isWayBack) return known;

  // Until a step had gone out, the hold kept the confirmation of the one before it.
  const shown = isOpen(target) || step.status === 'missed' ? undefined : confirmed;
  const isSettled = !!shown || !!isByHand;
  const { command } = sent ?? {};
  return {
    ...known,
    target: {
      ...target,
      // A step that was given up is tried again, since its block still runs.
      status: isSettled || isOpen(target) ? step.status : 'due',
      ...(cause !== null && { planId: cause.split(' ')[0], untilMs, keeps }),
      sentAtMs: sent?.atMs,
      reached: shown && { value: shown.value, atS: shown.atS },
      before: shown ? undefined : confirmed?.value,
      isByHand: isByHand || undefined,
    },
    seen: isByHand ? undefined : confirmed?.value,
    isOwed: isWayBack || (given !== undefined && given !== false && !keeps) || undefined,
    ...(sent &&
      mixEndsAtMs &&
      command?.kind === 'mix' && {
        mix: {
          id: command.playback.mixId,
          name: String(step.value),
          endsAtMs: mixEndsAtMs,
          endsAtS: sent.serverS + (mixEndsAtMs - sent.atMs) / 1000,
        },
      }),
  };
}

/** So that a block which runs during the upgrade still ends. */
export async function upgradeHolds(db: Database): Promise<void> {
  const rows = await db.selectFrom('holds').select(['player', 'kind', 'body']).execute();
  for (const [player, own] of groupBy(rows, (row) => row.player)) {
    const old = new Map(own.map(({ kind, body }) => [kind, JSON.parse(body) as OldHold]));
    const baseline = old.get('volume')?.volumeBefore ?? old.get('mute')?.volumeBefore;
    if (baseline && !old.has('volume')) old.set('volume', { cause: null, untilMs: 0 });
    for (const [kind, hold] of old) {
      const body = JSON.stringify(stateOf(hold, kind, baseline));
      await db
        .insertInto('holds')
        .values({ player, kind, version: 1, link: '', body })
        .onConflict((conflict) => conflict.columns(['player', 'kind']).doUpdateSet({ body }))
        .execute();
    }
  }
}
