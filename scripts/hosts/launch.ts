import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { delimiter } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export interface Program {
  command: string[];
  port: number;
  env?: Record<string, string>;
}

/** Starts servers in turn, each once the one before it listens. */
export async function launch(...programs: Program[]) {
  let output = '';
  const stops: (() => Promise<unknown>)[] = [];
  async function halt(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await stop();
  }
  async function resume(): Promise<void> {
    for (const { command, port, env } of programs) {
      const [name = '', ...args] = command;
      const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);
      const child = spawn(name, args, { env: { ...process.env, PATH, ...env } });
      await once(child, 'spawn').catch(async () => {
        await halt();
        throw new Error(`${name} is not installed. On Debian: apt-get install ${name}`);
      });
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (output += text));
      const closed = once(child, 'close');
      stops.push(() => (child.kill(), closed));
      while (child.exitCode === null && !(await isListening(port))) await sleep(50);
      if (child.exitCode === null) continue;
      await halt();
      throw new Error(`${name} did not start:\n${output}`);
    }
  }
  await resume();
  return { halt, resume, output: () => output };
}
