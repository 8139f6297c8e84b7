import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const newFolder = (): string => mkdtempSync(join(tmpdir(), 'roomtone-'));

export function buildPackage(): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-package.ts']);
}

/** The packaged command, on SQLite in a folder that goes when it stops. */
export async function startAutopilot(
  apiUrl: string,
  pollS: number,
  data = newFolder(),
  env = {},
  command: 'autopilot' | 'serve' = 'autopilot',
) {
  // The day's backup would otherwise run beside whatever is measured.
  if (existsSync(join(data, 'autopilot.db'))) {
    mkdirSync(join(data, 'backups'), { recursive: true });
    writeFileSync(join(data, 'backups', `${new Date().toISOString().slice(0, 10)}.jsonl.gz`), '');
  }
  const options = { api: apiUrl, port: 0, data, 'poll-seconds': pollS };
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(process.execPath, ['dist-cli/roomtone.js', command, ...args], {
    env: { ROOMTONE_SECRET: 'a secret for the benchmark', ...env },
  });
  const [origin] = /http:\/\/localhost:\d+/.exec((await once(child.stdout, 'data'))[0]) ?? [];
  const url = `${origin}/autopilot`;
  // The figures of a process whose work has failed would mean nothing.
  child.stdout.on('data', (lines) => {
    if (!/"level":"error"/.test(lines)) return;
    child.kill();
    throw new Error(`Autopilot has failed: ${lines}`);
  });
  return {
    url,
    pid: child.pid ?? 0,
    async call(method: string, path: string, authorization: string, body?: object) {
      const reply = await fetch(url + path, {
        method,
        // A connection that is kept may be closed while the mock holds this thread.
        headers: { authorization, connection: 'close' },
        body: JSON.stringify(body),
      });
      const text = await reply.text();
      if (!reply.ok) throw new Error(`${method} ${path}: ${text}`);
      return text;
    },
    residentMb: async () =>
      Number(
        /resident_bytes (\d+)/.exec(await (await fetch(new URL('/metrics', url))).text())?.[1],
      ) / 1e6,
    async stop() {
      child.kill();
      await once(child, 'close');
      rmSync(data, { recursive: true });
    },
  };
}
