import { REASON_LABELS } from '../../src/domain/board/bulk-report';
import { isOpen, NO_HOLD, withStep } from '../../src/domain/schedules/hold';
import { DAY_MS } from '../../src/domain/schedules/planner';
import { MINUTE_MS, wallText } from '../../src/domain/schedules/wall-time';
import type { Context } from '../context';

const STEPS_KEPT_MS = 400 * DAY_MS;
const EVENTS_KEPT_MS = 30 * DAY_MS;
const PROOFS_KEPT_MS = 90 * DAY_MS;

/** Players that have left a user's account leave that user's plans, and are no longer theirs to put back. */
export async function dropPlayers(
  { storage, log }: Context,
  author: string,
  gone: string[],
): Promise<void> {
  if (!gone.length) return;
  await storage.edit(async ({ plans, holds }) => {
    for (const stored of await plans.by(author)) await plans.takeOut(stored, gone);
    const held = (await holds.of(gone)).filter(({ link }) => link === author);
    await holds.save(
      held.map((stored) => {
        const { step } = isOpen(stored.hold.step)
          ? withStep(stored.hold, { status: 'missed', reason: REASON_LABELS.gone })
          : stored.hold;
        return { ...stored, link: '', hold: { ...NO_HOLD, step } };
      }),
    );
  });
  log('info', 'players-left', { user: author, count: gone.length });
}

export async function prune({ storage, clock }: Context): Promise<void> {
  const nowMs = clock.now();
  await storage.holds.prune(nowMs - STEPS_KEPT_MS);
  await storage.proofs.prune(nowMs - PROOFS_KEPT_MS);
  await storage.plans.pruneEvents(wallText(Math.floor((nowMs - EVENTS_KEPT_MS) / MINUTE_MS)));
}
