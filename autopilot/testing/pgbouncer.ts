import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { newPostgres } from './database';

/** A new database behind a real PgBouncer in transaction mode, for one test. */
export async function newPgBouncer(): Promise<{ url: string }> {
  const { PGHOST = 'localhost', PGPORT = 5432, PGUSER, PGPASSWORD, PATH } = process.env;
  const database = new URL((await newPostgres()).url).pathname.slice(1);
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-'));
  // It refuses to run as root, and another user must be able to make its socket.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  chmodSync(folder, 0o777);
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(
    file,
    `[databases]
${database} = host=${PGHOST} port=${PGPORT} user=${PGUSER} password=${PGPASSWORD}
[pgbouncer]
unix_socket_dir = ${folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 5
; A client's next transaction then gets another connection, as it would on a busy server.
server_round_robin = 1
`,
  );
  const child = spawn('pgbouncer', [...user, file], { env: { PATH: `${PATH}:/usr/sbin` } });
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  await once(child, 'spawn');
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
    rmSync(folder, { recursive: true });
  });
  await vi.waitUntil(() => output.includes('process up') || child.exitCode !== null, 60_000);
  if (child.exitCode !== null) throw new Error(output);
  return { url: `postgres:///${database}?host=${folder}&port=6432` };
}
