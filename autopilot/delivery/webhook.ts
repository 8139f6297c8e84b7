import { createHmac } from 'node:crypto';
import { retryAfterMsOf } from '../../src/adapters/http/envelope';
import { webhookProblem } from '../../src/domain/history/alerts';
import { chatServiceAt, type ChatService } from '../../src/domain/history/chat-services';
import type { Context } from '../context';
import { KEY_PREFIX } from '../storage/alert-rows';
import type { OutboxMessage } from '../storage/outbox';
import { chatBodyOf } from './chat-bodies';
import { webhookBodyOf } from './render-message';
import { Undelivered } from './undelivered';

const PATIENCE_MS = 10_000;
const GONE = 410;
/** Another try would get the same. */
const FINAL_STATUSES = [400, GONE, 413, 422];

interface Call {
  url: string;
  body: string;
  headers?: Record<string, string>;
}

function chatCall(context: Context, outgoing: OutboxMessage, service: ChatService): Call {
  const url = new URL(outgoing.recipient);
  if (service === 'Discord') {
    // With this ending it would expect Slack's body.
    url.pathname = url.pathname.replace(/\/slack\/?$/, '');
    // Without this it answers before it knows whether the post was kept.
    url.searchParams.set('wait', 'true');
  }
  return { url: url.href, body: JSON.stringify(chatBodyOf(context, outgoing, service)) };
}

/** Signed as in Standard Webhooks. The time is this try's, since a receiver refuses an old one. */
async function signedCall(context: Context, outgoing: OutboxMessage): Promise<Call> {
  const { id, userId, recipient } = outgoing;
  const key = await context.storage.alerts.signingKeyOf(userId);
  const body = JSON.stringify(webhookBodyOf(context, outgoing));
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', Buffer.from(key.slice(KEY_PREFIX.length), 'base64'))
    .update(`${id}.${timestamp}.${body}`)
    .digest('base64');
  const headers = {
    'Idempotency-Key': id,
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  return { url: recipient, body, headers };
}

/** Gives what the server answered, or throws `Undelivered`. The answer's body is never read. */
export async function callWebhook(context: Context, outgoing: OutboxMessage): Promise<string> {
  // The operator may have shortened the list since this was saved.
  const problem = webhookProblem(outgoing.recipient, context.webhookHosts);
  if (problem) throw new Undelivered(`The address ${problem}.`, { isFinal: true });
  const service = chatServiceAt(outgoing.recipient);
  const name = service ?? 'The webhook';
  const { url, body, headers } = service
    ? chatCall(context, outgoing, service)
    : await signedCall(context, outgoing);
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'User-Agent': 'roomtone-autopilot', ...headers },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
    throw new Undelivered(
      error.name === 'TimeoutError'
        ? `${name} did not answer within ${PATIENCE_MS / 1000} s.`
        : `${name} could not be reached (${error.cause?.code ?? 'no reason given'}).`,
    );
  });
  await response.body?.cancel().catch(() => {});
  const { ok, status } = response;
  if (ok) return `${name} answered ${status}.`;
  const isGone = status === GONE;
  const meaning = isGone
    ? ', which says that this address has gone for good'
    : status < 400
      ? ', a redirect, which is not followed'
      : '';
  throw new Undelivered(`${name} answered ${status}${meaning}.`, {
    isFinal: FINAL_STATUSES.includes(status),
    isGone,
    retryAfterMs: retryAfterMsOf({ response, text: '', file: null }),
  });
}
