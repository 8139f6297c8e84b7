import { REASON_LABELS } from '../../src/domain/board/bulk-report';
import { isOpen, NO_HOLD, withStep } from '../../src/domain/schedules/hold';
import type { Context } from '../context';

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
