import { isDeepStrictEqual } from 'node:util';
import { giveWay } from '../chunks';
import type { Context } from '../context';
import { outboxMessageOf } from '../delivery/deliver';
import type { Message } from '../rules/messages';
import type { AlertMemory, StoredAlerts } from '../storage/alert-rows';
import type { Link } from '../storage/links';

export type Addressed = [recipient: string, message: Message];

/** Puts news in the outbox. It is remembered as told in the same transaction, so it is raised once. */
export async function tellOnce(
  { storage, clock }: Context,
  link: Link,
  stored: StoredAlerts,
  memory: AlertMemory,
  messages: Addressed[],
): Promise<void> {
  if (JSON.stringify(memory) === JSON.stringify(stored.memory)) return;
  const nowMs = clock.now();
  await storage.edit(async (edited) => {
    // The user, or another instance, has been here meanwhile. The next list starts from that.
    if (!isDeepStrictEqual(await edited.alerts.of(link.userId), stored)) return;
    await edited.alerts.put(link.userId, { ...stored, memory });
    for (const [recipient, message] of messages) {
      // Each may name 5,000 rooms.
      await giveWay();
      await edited.outbox.add(outboxMessageOf(link, recipient, message, nowMs), nowMs);
    }
  });
}
