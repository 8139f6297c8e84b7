import { spawn } from 'node:child_process';
import { once } from 'node:events';

const START_LIMIT_MS = 180_000;

/** Starts a command that serves the portal, and waits for the address that it prints. */
export async function startServing(
  command: string,
  args: string[],
  cwd: string,
  env = process.env,
) {
  // In a group of its own, so that stopping npm also stops what npm started.
  const child = spawn(command, args, { cwd, env, detached: true });
  let output = '';
  const closed = once(child, 'close');
  async function stop(): Promise<void> {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await closed;
  }

  const url = await new Promise<string | null>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const [, address] = /Roomtone is at\s+(\S+)\n/.exec(output) ?? [];
        if (address) resolve(address);
      });
    }
    child.on('close', () => resolve(null));
    setTimeout(resolve, START_LIMIT_MS, null).unref();
  });
  if (!url) {
    await stop();
    throw new Error(`${command} did not start:\n${output}`);
  }
  return { url, stop, output: () => output };
}
