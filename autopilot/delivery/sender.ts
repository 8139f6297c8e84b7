import { setMaxListeners } from 'node:events';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import type { Channel, OutboxMessage, Try } from '../storage/outbox';
import { deliver, record, type Tried } from './deliver';

/** Of each channel, so that a slow mail server holds up no webhook. */
const AT_ONCE = 10;
/** No other instance takes a message for this long. After a crash, one does. */
const TAKEN_MS = 2 * MINUTE_MS;
const RENEW_MS = 30_000;
/** Within the 10 s that a container has to stop. */
const LAST_WAIT_MS = 5000;

/** Empties the outbox beside all other work. One mail can take ten minutes, so nothing waits for a try. */
export class Sender {
  private readonly work = new Set<Promise<unknown>>();
  private readonly loops: Record<Channel, number> = { mail: 0, webhook: 0 };
  /** Until when each message in flight is this instance's, by its id. */
  private readonly taken = new Map<string, number>();
  /** Tries that the database has failed to take. Without them, a message that has arrived would go again. */
  private readonly unrecorded = new Map<OutboxMessage, Tried>();
  private readonly givingUp = new AbortController();
  private isStopped = false;

  constructor(private readonly context: Context) {
    // Each mail in flight listens, and Node would warn of a leak past ten.
    setMaxListeners(0, this.givingUp.signal);
  }

  /** Keeps the messages in flight, and starts those that are due. Call it often, and never twice at once. */
  async sendDue(): Promise<void> {
    await this.renew();
    for (const channel of ['mail', 'webhook'] as const)
      for (const outgoing of await this.take(channel, AT_ONCE - this.loops[channel]))
        this.track(this.sendFrom(outgoing, channel));
  }

  /** For one that is in the outbox with no time, and so is taken by nobody. */
  sendNow(outgoing: OutboxMessage): Promise<Try> {
    const outcome = this.send(outgoing);
    this.track(outcome);
    return outcome;
  }

  async settled(): Promise<void> {
    while (this.work.size) await Promise.all(this.work);
  }

  /** Takes no more, and soon gives up the wait for a mail server. */
  async stop(): Promise<void> {
    this.isStopped = true;
    const wait = this.context.clock.after(LAST_WAIT_MS).subscribe(() => this.givingUp.abort());
    await this.settled();
    wait.unsubscribe();
    this.givingUp.abort();
    this.track(this.recordLate());
    await this.settled();
  }

  private async send(outgoing: OutboxMessage): Promise<Try> {
    const tried = await deliver(this.context, outgoing, this.givingUp.signal);
    await record(this.context, outgoing, tried).catch((error: unknown) => {
      this.unrecorded.set(outgoing, tried);
      throw error;
    });
    return tried.outcome;
  }

  private async recordLate(): Promise<void> {
    for (const [outgoing, tried] of this.unrecorded) {
      await record(this.context, outgoing, tried);
      this.unrecorded.delete(outgoing);
    }
  }

  private track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch((error: unknown) =>
        this.context.log('error', 'database-failed', { cause: String(error) }),
      )
      .then(() => this.work.delete(tracked));
    this.work.add(tracked);
  }

  private async take(channel: Channel, most: number): Promise<OutboxMessage[]> {
    await this.recordLate();
    if (this.isStopped || most < 1) return [];
    const { storage, clock } = this.context;
    const nowMs = clock.now();
    const due = await storage.outbox.take(channel, nowMs, nowMs + TAKEN_MS, most);
    for (const { id } of due) this.taken.set(id, nowMs + TAKEN_MS);
    return due;
  }

  /** This one, and then any that are due. */
  private async sendFrom(first: OutboxMessage, channel: Channel): Promise<void> {
    this.loops[channel]++;
    try {
      for (
        let next: OutboxMessage | undefined = first;
        next;
        [next] = await this.take(channel, 1)
      ) {
        const { id } = next;
        await this.send(next).finally(() => this.taken.delete(id));
      }
    } finally {
      this.loops[channel]--;
    }
  }

  private async renew(): Promise<void> {
    const { storage, clock } = this.context;
    const untilMs = clock.now() + TAKEN_MS;
    for (const [id, oldMs] of this.taken) {
      // The clock may have gone back.
      if (Math.abs(untilMs - oldMs) < RENEW_MS) continue;
      await storage.outbox.keep(id, oldMs, untilMs);
      if (this.taken.has(id)) this.taken.set(id, untilMs);
    }
  }
}
