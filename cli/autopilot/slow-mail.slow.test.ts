import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { mockStage } from '../../autopilot/testing/mock-stage';

const until = (isDone) => vi.waitUntil(isDone, { timeout: 60_000 });

/** It takes a whole mail, and then neither answers nor closes its side. */
async function silentMailServer() {
  const seen = { url: '', mails: 0 };
  const sockets = [];
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket);
    let mail = null;
    socket.on('error', () => {}).write('220 Hello\r\n');
    socket.on('data', (chunk) => {
      if (mail !== null) return void ((mail += chunk).endsWith('\r\n.\r\n') && seen.mails++);
      if (String(chunk).startsWith('DATA')) mail = '';
      socket.write(mail === null ? '250 OK\r\n' : '354 Go on\r\n');
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => [server.close(), sockets.forEach((socket) => socket.destroy())]);
  return Object.assign(seen, { url: `smtp://127.0.0.1:${server.address().port}` });
}

it('ends at SIGTERM while a mail server has yet to answer, and says what became of the mail', async () => {
  const data = mkdtempSync(join(tmpdir(), 'roomtone-'));
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  let output = '';
  const url = () => /"url":"([^"]+)/.exec(output)?.[1];
  const [smtp, stage] = [await silentMailServer(), await mockStage({ fleetSize: 3 }, url)];
  const flags = ['--api', stage.apiUrl, '--port', '0', '--data', data];
  const env = {
    ...process.env,
    DATABASE_URL: '',
    ROOMTONE_SECRET: 'a secret for tests alone',
    SMTP_URL: smtp.url,
    MAIL_FROM: 'alerts@example.com',
  };
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', 'cli/roomtone.ts', 'autopilot', ...flags],
    { env },
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await until(url);

  const user = stage.user('manager');
  await user.link();
  const test = user.ok('POST /alerts/test', { to: 'mail' });
  await until(() => smtp.mails);
  child.kill('SIGTERM');
  await until(() => child.exitCode !== null);
  expect([child.exitCode, (await test).status, smtp.mails]).toEqual([0, 'unconfirmed', 1]);
});
