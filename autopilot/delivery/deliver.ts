import { randomUUID } from 'node:crypto';
import { BY_MAIL } from '../../src/domain/history/alerts';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import type { Message } from '../rules/messages';
import type { Link } from '../storage/links';
import { LONGEST_WAIT_MS, type OutboxMessage, type Try } from '../storage/outbox';
import { mailOf, oneLine, webhookBodyOf } from './render-message';
import { Undelivered } from './undelivered';
import { callWebhook } from './webhook';

const AT_ONCE = 10;
/** Longer than any try. After a crash, the message is taken again once this has passed. */
const TAKEN_MS = 2 * MINUTE_MS;
const GIVE_UP_MS = 3 * DAY_MS;
const MOST_RESULT_LENGTH = 300;

export const outboxMessageOf = (
  { userId, email, portal }: Link,
  recipient: string,
  message: Message,
  atMs: number,
): OutboxMessage => ({
  id: randomUUID(),
  userId,
  recipient,
  atMs,
  tries: 0,
  message,
  email,
  portal,
});

function send(context: Context, outgoing: OutboxMessage): Promise<string> {
  const { mailer, webhookHosts } = context;
  if (outgoing.recipient !== BY_MAIL)
    return callWebhook(outgoing.recipient, webhookHosts, webhookBodyOf(context, outgoing));
  if (!mailer) throw new Undelivered('No mail server is set.', { isFinal: true });
  if (!/^[^\s@,;<>"]+@[^\s@,;<>"]+$/.test(outgoing.email))
    throw new Undelivered('Your account’s e-mail address is not one that mail can go to.', {
      isFinal: true,
    });
  return mailer(mailOf(context, outgoing));
}

/** Tries once, and logs how it went. */
export async function deliver(
  context: Context,
  outgoing: OutboxMessage,
  { mayRetry = true } = {},
): Promise<Try> {
  const { storage, clock, clockWatch, metrics, log } = context;
  let outcome: Try;
  try {
    outcome = { status: 'delivered', result: await send(context, outgoing), nextAtMs: null };
  } catch (error) {
    const isKnown = error instanceof Undelivered;
    const isOver =
      !mayRetry ||
      (isKnown && error.details.isFinal) ||
      clockWatch.steadyNow() - outgoing.atMs > GIVE_UP_MS;
    outcome = {
      status: isOver ? 'failed' : 'waiting',
      result: isKnown
        ? (error.details.forUser ?? error.message)
        : 'Autopilot ran into an error of its own.',
      nextAtMs: isOver
        ? null
        : clock.now() + Math.min(MINUTE_MS * 2 ** (outgoing.tries - 1), LONGEST_WAIT_MS),
    };
    log(isKnown ? 'warn' : 'error', 'not-delivered', {
      user: outgoing.userId,
      id: outgoing.id,
      status: outcome.status,
      cause: isKnown ? error.message : String((error as Error).stack),
    });
  }
  outcome.result &&= oneLine(outcome.result).slice(0, MOST_RESULT_LENGTH);
  metrics.count(
    'deliveries_total',
    `by="${outgoing.recipient === BY_MAIL ? 'mail' : 'webhook'}",status="${outcome.status}"`,
  );
  await storage.outbox.settle(outgoing.id, outcome);
  return outcome;
}

export async function deliverDue(context: Context, stop: AbortSignal): Promise<void> {
  const { storage, clock } = context;
  while (!stop.aborted) {
    const due = await storage.outbox.take(clock.now(), clock.now() + TAKEN_MS, AT_ONCE);
    if (!due.length) return;
    await Promise.all(due.map((outgoing) => deliver(context, outgoing)));
  }
}
