import { webhookProblem } from '../../src/domain/history/alerts';
import { Undelivered } from './undelivered';

const PATIENCE_MS = 10_000;
/** These are about the message itself, so another try would get the same. */
const FINAL_STATUSES = [400, 413, 422];

/** Gives what the server answered, or throws `Undelivered`. The answer's body is never read. */
export async function callWebhook(
  url: string,
  hosts: string[],
  body: { id: string },
): Promise<string> {
  // The operator may have shortened the list since this was saved.
  const problem = webhookProblem(url, hosts);
  if (problem) throw new Undelivered(`The address ${problem}.`, { isFinal: true });
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'Idempotency-Key': body.id,
      'User-Agent': 'roomtone-autopilot',
    },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(({ name, cause }: Error & { cause?: NodeJS.ErrnoException }) => {
    throw new Undelivered(
      name === 'TimeoutError'
        ? `The webhook did not answer within ${PATIENCE_MS / 1000} s.`
        : `The webhook could not be reached (${cause?.code ?? 'no reason given'}).`,
    );
  });
  await response.body?.cancel().catch(() => {});
  const { ok, status } = response;
  if (ok) return `The webhook answered ${status}.`;
  throw new Undelivered(
    `The webhook answered ${status}${status < 400 ? ', a redirect, which is not followed' : ''}.`,
    { isFinal: FINAL_STATUSES.includes(status) },
  );
}
