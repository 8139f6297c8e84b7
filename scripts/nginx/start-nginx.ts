import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { demoConfig } from '../../mock-api/demo-config';
import { startNameServer } from './name-server';

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
const env = { ...process.env, PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };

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

/** The shipped file, with the edits that an operator would make and a way to the mock's media. */
function siteConfig(folder: string, port: number, mockUrl: string, dnsPort: number): string {
  const edits: [string, string][] = [
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['/etc/ssl/roomtone', folder],
    ['/var/www/roomtone', join(folder, 'site')],
    ['https://api.example.com', `http://api.test:${new URL(mockUrl).port}/api`],
    ['127.0.0.53', `127.0.0.1:${dnsPort}`],
    ['location /api/', `location /__mock/ { proxy_pass ${mockUrl}; }\nlocation /api/`],
  ];
  return edits.reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`deploy/nginx.conf no longer holds "${from}".`);
      return text.replaceAll(from, to);
    },
    readFileSync('deploy/nginx.conf', 'utf8'),
  );
}

/** Resolves once nginx listens, to the function that ends it. */
async function launch(configFile: string, port: number): Promise<() => Promise<unknown>> {
  const nginx = spawn('nginx', ['-c', configFile], { env, stdio: 'inherit' });
  await once(nginx, 'spawn').catch(() => {
    throw new Error('nginx is not installed. On Debian: apt-get install nginx');
  });
  const closed = once(nginx, 'close');
  while (!(await isListening(port))) {
    if (nginx.exitCode !== null) throw new Error('nginx did not start.');
    await sleep(50);
  }
  return () => {
    nginx.kill();
    return closed;
  };
}

/** Serves a copy of `dist/` through the machine's nginx, over TLS on a free loopback port. */
export async function startNginx(mockUrl: string) {
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-nginx-'));
  const at = (file: string) => join(folder, file);
  // Started by root, nginx reads the site as another user.
  chmodSync(folder, 0o755);
  cpSync('dist', at('site'), { recursive: true });
  writeFileSync(at('site/config.json'), JSON.stringify(demoConfig));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
  const files = ['-keyout', at('key.pem'), '-out', at('fullchain.pem')];
  execFileSync('openssl', [...request, ...files], { stdio: 'pipe' });

  const port = await freePort();
  const names = await startNameServer();
  writeFileSync(
    at('nginx.conf'),
    `daemon off; pid ${at('pid')}; error_log stderr crit; events {}
    http {
      include /etc/nginx/mime.types;
      access_log ${at('access.log')};
      ${TEMP_PATHS.map((name) => `${name}_temp_path ${at(name)};`).join('\n')}
      ${siteConfig(folder, port, mockUrl, names.port)}
    }`,
  );

  let halt = await launch(at('nginx.conf'), port);

  return {
    url: `https://127.0.0.1:${port}`,
    names,
    siteDir: at('site'),
    accessLog: () => readFileSync(at('access.log'), 'utf8'),
    halt: () => halt(),
    resume: async () => void (halt = await launch(at('nginx.conf'), port)),
    async stop() {
      await halt();
      names.close();
      rmSync(folder, { recursive: true });
    },
  };
}
