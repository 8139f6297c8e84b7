import { writeFileSync } from 'node:fs';
import { AUTOPILOT_ENV, edited, hostFolder, type StartHost } from './host';
import { freePort, launch } from './launch';

/** `roomtone serve`, behind the machine's Caddy with the shipped file. */
export const startServe: StartHost = async (mockUrl, options = {}) => {
  const { hasAutopilot, apiPort = new URL(mockUrl).port } = options;
  const { folder, at, remove } = hostFolder(options);
  const [port, ownPort] = [await freePort(), await freePort()];
  // It must ask no authority for a certificate, and take no port but its own.
  const offline = ['admin off', 'auto_https off', 'default_bind 127.0.0.1', 'grace_period 1s'];
  const site = [
    `tls ${at('fullchain.pem')} ${at('key.pem')}`,
    `reverse_proxy /__mock/* ${mockUrl}`,
  ];
  writeFileSync(
    at('Caddyfile'),
    edited('deploy/Caddyfile', [
      ['\n{\n', `\n{\n${offline.join('\n')}\n`],
      ['\treverse_proxy ', `${site.join('\n')}\nreverse_proxy `],
    ]),
  );

  const { halt, resume, output } = await launch(
    {
      command: [
        ...[
          process.execPath,
          '--import',
          './scripts/tsx-in-threads.js',
          'scripts/hosts/serve-site.ts',
          at('site'),
        ],
        ...['--api', `http://127.0.0.1:${apiPort}/api`, '--port', String(ownPort)],
        ...['--config', at('site/config.json'), '--trust-proxy', 'loopback'],
        ...(hasAutopilot ? ['--data', at('data')] : ['--no-autopilot']),
      ],
      port: ownPort,
      env: AUTOPILOT_ENV,
    },
    {
      command: ['caddy', 'run', '--config', at('Caddyfile')],
      port,
      env: {
        ROOMTONE_DOMAIN: `https://127.0.0.1:${port}, https://partner.localhost:${port}`,
        ROOMTONE_UPSTREAM: `127.0.0.1:${ownPort}`,
        XDG_CONFIG_HOME: folder,
        XDG_DATA_HOME: folder,
      },
    },
  );

  return {
    url: `https://127.0.0.1:${port}`,
    siteDir: at('site'),
    data: at('data'),
    log: output,
    halt,
    resume,
    stop: () => halt().then(remove),
  };
};
