import { randomUUID } from 'node:crypto';
import { BY_MAIL } from '../../src/domain/history/alerts';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { webhookGoneMessage, type Message } from '../rules/messages';
import { withoutWebhook } from '../rules/recipients';
import { LONGEST_WAIT_MS, type OutboxMessage, type Try } from '../storage/outbox';
import { mailOf, oneLine } from './render-message';
import { Undelivered } from './undelivered';
import { callWebhook } from './webhook';

const GIVE_UP_MS = 3 * DAY_MS;
const MOST_RESULT_LENGTH = 300;

export const outboxMessageOf = (
  { userId, email, portal }: Pick<OutboxMessage, 'userId' | 'email' | 'portal'>,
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

function send(context: Context, outgoing: OutboxMessage, stop: AbortSignal): Promise<string> {
  const { mailer } = context;
  if (outgoing.recipient !== BY_MAIL) return callWebhook(context, outgoing);
  if (!mailer) throw new Undelivered('No mail server is set.', { isFinal: true });
  if (!/^[^\s@,;<>"]+@[^\s@,;<>"]+$/.test(outgoing.email))
    throw new Undelivered('Your account’s e-mail address is not one that mail can go to.', {
      isFinal: true,
    });
  return mailer(mailOf(context, outgoing), stop);
}

const isTest = ({ message }: OutboxMessage) => message.type === 'test';

function failedTry(
  { clock, clockWatch }: Context,
  outgoing: OutboxMessage,
  { message, details }: Undelivered,
): Try {
  const { isFinal, mayHaveArrived, retryAfterMs = 0, forUser: result = message } = details;
  if (mayHaveArrived) return { status: 'unconfirmed', result, nextAtMs: null };
  const isTooLate = clockWatch.steadyNow() + retryAfterMs - outgoing.atMs > GIVE_UP_MS;
  if (isFinal || isTooLate || isTest(outgoing)) return { status: 'failed', result, nextAtMs: null };
  const usualMs = Math.min(MINUTE_MS * 2 ** (outgoing.tries - 1), LONGEST_WAIT_MS);
  const nextAtMs = clock.now() + Math.max(usualMs, retryAfterMs);
  return { status: 'waiting', result, nextAtMs, retryAfterMs };
}

/** Takes a webhook out of its user's alerts, and tells them which those were. */
async function dropWebhook({ storage, mailer, clock }: Context, outgoing: OutboxMessage) {
  const { userId, recipient } = outgoing;
  const stored = await storage.alerts.of(userId);
  const names = stored.settings.alerts.flatMap(({ name, webhookUrl }) =>
    webhookUrl === recipient ? name : [],
  );
  if (!names.length) return;
  const settings = withoutWebhook(recipient, stored.settings);
  await storage.alerts.put(userId, { ...stored, settings, revision: stored.revision + 1 });
  await storage.outbox.cancelUnwanted(userId, settings);
  if (!mailer || !settings.linkMail) return;
  const notice = webhookGoneMessage(new URL(recipient).host, names);
  await storage.outbox.add(outboxMessageOf(outgoing, BY_MAIL, notice, clock.now()), clock.now());
}

export interface Tried {
  outcome: Try;
  isGone: boolean;
}

/** Tries once. A test is never tried again, and changes no alert. */
export async function deliver(
  context: Context,
  outgoing: OutboxMessage,
  stop: AbortSignal,
): Promise<Tried> {
  const { metrics, log } = context;
  let outcome: Try;
  let isGone = false;
  try {
    outcome = { status: 'delivered', result: await send(context, outgoing, stop), nextAtMs: null };
  } catch (error) {
    const isKnown = error instanceof Undelivered;
    const why = isKnown ? error : new Undelivered('Autopilot ran into an error of its own.');
    outcome = failedTry(context, outgoing, why);
    isGone = !!why.details.isGone && !isTest(outgoing);
    log(isKnown ? 'warn' : 'error', 'not-delivered', {
      user: outgoing.userId,
      id: outgoing.id,
      status: outcome.status,
      cause: isKnown ? error.message : String((error as Error).stack),
    });
  }
  outcome.result &&= oneLine(outcome.result).slice(0, MOST_RESULT_LENGTH);
  const channel = outgoing.recipient === BY_MAIL ? 'mail' : 'webhook';
  metrics.count('deliveries_total', `by="${channel}",status="${outcome.status}"`);
  return { outcome, isGone };
}

export async function record(
  context: Context,
  outgoing: OutboxMessage,
  { outcome, isGone }: Tried,
): Promise<void> {
  const { storage } = context;
  if (isGone)
    await storage.edit(async (edited) => {
      await edited.outbox.settle(outgoing.id, outcome);
      await dropWebhook({ ...context, storage: edited }, outgoing);
    });
  else await storage.outbox.settle(outgoing.id, outcome);
}
