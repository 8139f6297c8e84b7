import { readFileSync, writeFileSync } from 'node:fs';
import { AUTOPILOT_ENV, edited, hostFolder, type HostOptions } from './host';
import { freePort, launch } from './launch';
import { startNameServer } from './name-server';

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** The machine's nginx with the shipped file, and `roomtone autopilot` behind it. */
export async function startNginx(mockUrl: string, options: HostOptions = {}) {
  const { hasAutopilot, apiPort = new URL(mockUrl).port } = options;
  const { folder, at, remove } = hostFolder(options);
  const [port, autopilotPort] = [await freePort(), await freePort()];
  const names = await startNameServer();
  const site = edited('deploy/nginx.conf', [
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['/etc/ssl/roomtone', folder],
    ['/var/www/roomtone', at('site')],
    ['https://api.example.com', `http://api.test:${apiPort}/api`],
    ['127.0.0.53', `127.0.0.1:${names.port}`],
    ['127.0.0.1:8788', `127.0.0.1:${autopilotPort}`],
    ['location /api/', `location /__mock/ { proxy_pass ${mockUrl}; }\nlocation /api/`],
  ]);
  writeFileSync(
    at('nginx.conf'),
    `daemon off; pid ${at('pid')}; error_log stderr crit; events {}
    http {
      include /etc/nginx/mime.types;
      access_log ${at('access.log')};
      ${TEMP_PATHS.map((name) => `${name}_temp_path ${at(name)};`).join('\n')}
      ${site}
    }`,
  );

  const autopilot = {
    command: [
      ...[process.execPath, '--import', 'tsx', 'cli/roomtone.ts', 'autopilot'],
      ...['--api', `${mockUrl}/api`, '--port', String(autopilotPort)],
      ...['--data', at('data'), '--config', at('site/config.json')],
    ],
    port: autopilotPort,
    env: AUTOPILOT_ENV,
  };
  const nginx = { command: ['nginx', '-c', at('nginx.conf')], port };
  const { halt, resume, output } = await launch(...(hasAutopilot ? [autopilot, nginx] : [nginx]));

  return {
    url: `https://127.0.0.1:${port}`,
    names,
    siteDir: at('site'),
    data: at('data'),
    log: () => output() + readFileSync(at('access.log'), 'utf8'),
    halt,
    resume,
    async stop() {
      await halt();
      names.close();
      remove();
    },
  };
}
