import { sql } from 'kysely';
import type { Delivery } from '../../src/contract/autopilot/alerts';
import { BY_MAIL, type AlertSettings } from '../../src/domain/history/alerts';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { HOUR_MS } from '../../src/domain/shared/time-units';
import { inChunks } from '../chunks';
import { topicOf, type Message } from '../rules/messages';
import { recipientsFor } from '../rules/recipients';
import type { Database } from './tables';

/** Between two tries, unless the recipient asks for more. */
export const LONGEST_WAIT_MS = HOUR_MS;

export type Channel = 'mail' | 'webhook';

/** A message, and all that it takes to send it when its link has gone. */
export interface OutboxMessage {
  id: string;
  userId: string;
  /** `BY_MAIL`, or a webhook's address. */
  recipient: string;
  atMs: number;
  tries: number;
  message: Message;
  email: string;
  portal: string;
}

export interface Try {
  status: Delivery['status'];
  result: string | null;
  nextAtMs: number | null;
  retryAfterMs?: number;
}

// The message is stored under the name `letter`.
function bodyIn(stored: string) {
  const { letter, ...rest } = JSON.parse(stored) as {
    letter: Message;
    email: string;
    portal: string;
  };
  return { ...rest, message: letter };
}

/** What is to be delivered, and the log of what has been. */
export class Outbox {
  constructor(private readonly db: Database) {}

  /** With no time, nobody takes it from here: its sender delivers it. */
  async add(
    { id, userId, recipient, atMs, tries, message, ...body }: OutboxMessage,
    nextAtMs: number | null,
  ): Promise<void> {
    await this.db
      .insertInto('outbox')
      .values({
        id,
        user_id: userId,
        recipient,
        shown_to: recipient === BY_MAIL ? body.email : new URL(recipient).host,
        topic: topicOf(message),
        at: atMs,
        next_at: nextAtMs,
        retry_after: 0,
        tries,
        status: nextAtMs === null ? 'unconfirmed' : 'waiting',
        result: null,
        subject: message.subject,
        body: JSON.stringify({ letter: message, ...body }),
      })
      .execute();
  }

  /** Takes some that are due, so that no other instance does until `untilMs`. Each recipient's go in order. */
  async take(
    channel: Channel,
    nowMs: number,
    untilMs: number,
    most: number,
  ): Promise<OutboxMessage[]> {
    // A time far beyond the longest wait was set before a clock went back.
    const farMs = untilMs + LONGEST_WAIT_MS;
    const isDue = sql<boolean>`(next_at <= ${nowMs} or (next_at > ${farMs} and next_at - retry_after > ${farMs}))`;
    const due = await this.db
      .selectFrom('outbox')
      .select('id')
      .where(isDue)
      .where('recipient', channel === 'mail' ? '=' : '!=', BY_MAIL)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('outbox as earlier')
              .select('id')
              .whereRef('earlier.user_id', '=', 'outbox.user_id')
              .whereRef('earlier.recipient', '=', 'outbox.recipient')
              .whereRef('earlier.at', '<', 'outbox.at')
              .where('earlier.next_at', 'is not', null),
          ),
        ),
      )
      .orderBy('next_at')
      .limit(most)
      .execute();
    const rows = await inChunks(
      due.map(({ id }) => id),
      (some) =>
        this.db
          .updateTable('outbox')
          .set((eb) => ({ next_at: untilMs, tries: eb('tries', '+', 1) }))
          .where('id', 'in', some)
          .where(isDue)
          .returningAll()
          .execute(),
    );
    return rows.map(({ id, user_id, recipient, at, tries, body }) => ({
      ...bodyIn(body),
      id,
      userId: user_id,
      recipient,
      atMs: at,
      tries,
    }));
  }

  /** Keeps one that was taken until `oldMs` for longer, unless it has been settled meanwhile. */
  async keep(id: string, oldMs: number, untilMs: number): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ next_at: untilMs })
      .where('id', '=', id)
      .where('next_at', '=', oldMs)
      .execute();
  }

  /** One that was cancelled meanwhile stays so, unless it has just arrived. */
  async settle(id: string, { status, result, nextAtMs, retryAfterMs = 0 }: Try): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ status, result, next_at: nextAtMs, retry_after: retryAfterMs })
      .where('id', '=', id)
      .$if(status !== 'delivered', (query) => query.where('status', '!=', 'cancelled'))
      .execute();
  }

  /** Cancels what waits for a recipient that these settings no longer have. */
  async cancelUnwanted(userId: string, settings: AlertSettings): Promise<void> {
    const waiting = await this.db
      .selectFrom('outbox')
      .select(['id', 'topic', 'recipient'])
      .where('user_id', '=', userId)
      .where('next_at', 'is not', null)
      .execute();
    for (const { id, topic, recipient } of waiting)
      if (!recipientsFor(topic, settings).includes(recipient))
        await this.settle(id, { status: 'cancelled', result: null, nextAtMs: null });
  }

  /** Newest first. */
  async log(userId: string, nowMs: number, skip: number, most: number): Promise<Delivery[]> {
    const rows = await this.db
      .selectFrom('outbox')
      .select(['id', 'at', 'shown_to as to', 'subject', 'status', 'tries', 'result', 'next_at'])
      .where('user_id', '=', userId)
      .where('at', '<=', nowMs)
      .orderBy('at', 'desc')
      .orderBy('id')
      .limit(most)
      .offset(skip)
      .execute();
    return rows.map(({ at, next_at, ...row }) => ({
      ...row,
      at: isoOf(at),
      nextTryAt: next_at === null ? null : isoOf(next_at),
    }));
  }

  async prune(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('outbox').where('at', '<', beforeMs).execute();
  }
}
