import { Socket } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { smtpInbox } from '../testing/receivers';
import { smtpMailer } from './mailer';

const MAIL = { id: 'x', brand: 'Roomtone', to: 'to@example.com', subject: 'Hi', text: 'Hi' };

/** Sends a mail to a server that never answers it, and gives the socket that waits. */
async function unanswered() {
  const smtp = await smtpInbox();
  smtp.holdAnswers();
  const limits = vi.spyOn(Socket.prototype, 'setTimeout');
  onTestFinished(() => limits.mockRestore());
  const outcome = smtpMailer(smtp.url, 'alerts@example.com')(MAIL).catch(({ details }) => details);
  await vi.waitUntil(() => smtp.mails.length, { timeout: 30_000 });
  const port = Number(new URL(smtp.url).port);
  return { outcome, socket: limits.mock.contexts.find(({ remotePort }) => remotePort === port) };
}

it('waits ten minutes for the answer to a mail, which may then have arrived', async () => {
  const { outcome, socket } = await unanswered();
  expect(socket.timeout).toBe(600_000);
  socket.emit('timeout');
  expect(await outcome).toEqual({ mayHaveArrived: true });
});

it('takes a connection that breaks before the answer as worth another try', async () => {
  const { outcome, socket } = await unanswered();
  socket.destroy(new Error('Reset'));
  expect(await outcome).toEqual({});
});
