import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get as getPlain, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { connect } from 'node:http2';
import { get as getSecure } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { eventually } from '../eventually';
import { freePort } from '../hosts/launch';

export const DOMAIN = 'portal.localhost';
/** On loopback, but not the address that Caddy itself calls from. */
export const VISITOR = '127.0.0.7';

interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** The shipped file, kept to this machine: its own authority, which no system is told to trust. */
function localCaddyfile(httpPort: number, httpsPort: number): string {
  const options = `admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port ${httpPort}
    https_port ${httpsPort}`;
  const shipped = readFileSync('deploy/Caddyfile', 'utf8');
  assert.match(shipped, /^\{$/m, 'deploy/Caddyfile no longer has a block of global options.');
  return shipped.replace(/^\{$/m, `{\n${options}`);
}

async function replyTo(request: ReturnType<typeof getPlain>): Promise<Reply> {
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const { statusCode: status = 0, headers } = response;
  return { status, headers, body: await text(response) };
}

/** Runs the machine's Caddy in front of `upstream`, with all its files in `folder`. */
export async function startCaddy(folder: string, upstream: string) {
  const [httpPort, port] = [await freePort(), await freePort()];
  const file = join(folder, 'Caddyfile');
  writeFileSync(file, localCaddyfile(httpPort, port));
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_DATA_HOME: folder,
    ROOMTONE_DOMAIN: DOMAIN,
    ROOMTONE_UPSTREAM: upstream,
  };
  execFileSync('caddy', ['adapt', '--config', file], { env, stdio: 'pipe' });
  const caddy = spawn('caddy', ['run', '--config', file], { env });
  const closed = once(caddy, 'close');
  let log = '';
  for (const stream of [caddy.stdout, caddy.stderr]) stream.on('data', (more) => (log += more));
  async function stop(): Promise<void> {
    caddy.kill();
    await closed;
  }

  const from = { host: '127.0.0.1', localAddress: VISITOR, servername: DOMAIN, agent: false };
  const ca = () => readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
  const host = `${DOMAIN}:${port}`;

  const get = (path: string, headers: Record<string, string> = {}) =>
    replyTo(getSecure({ ...from, port, path, ca: ca(), headers: { host, ...headers } }));

  async function statusOverHttp2(path: string): Promise<unknown> {
    const options = { ...from, ca: ca(), maxSendHeaderBlockLength: 2 * path.length + 1000 };
    const session = connect(`https://127.0.0.1:${port}`, options);
    try {
      const stream = session.request({ ':path': path, ':authority': host });
      const [headers] = await Promise.race([once(stream, 'response'), once(session, 'close')]);
      return (headers as IncomingHttpHeaders | undefined)?.[':status'];
    } finally {
      session.destroy();
    }
  }

  try {
    await eventually(async () => get('/health'));
  } catch (error) {
    await stop();
    throw new Error(`Caddy did not start:\n${log}`, { cause: error });
  }
  return {
    get,
    statusOverHttp2,
    getPlain: (path: string) =>
      replyTo(getPlain({ ...from, port: httpPort, path, headers: { host: DOMAIN } })),
    log: () => log,
    stop,
  };
}
