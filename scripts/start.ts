import { readConfigFile } from '../cli/config-source';
import { DEMO_FLAGS, demoSettings } from '../cli/demo-flags';
import { flagHelp, readFlags, webUrl } from '../cli/flags';
import { listen } from '../cli/listen';
import { runCommand, UsageError } from '../cli/usage-error';
import { demoWelcome, sharingNotice } from '../cli/welcome';
import { onLocalNetwork } from '../demo/phone-address';
import { devServer } from './dev-server';

const FLAGS = {
  ...DEMO_FLAGS,
  api: { value: 'URL', help: 'Send /api to this real API, in place of the mock' },
  config: { value: 'FILE', help: 'With --api: the configuration, if not public/config.json' },
};

/** npm keeps an option that comes before `--` for itself, and tells us only by a variable. */
function refuseSwallowedFlags(): void {
  const lost = Object.keys(FLAGS).find((name) => `npm_config_${name}` in process.env);
  if (lost) throw new UsageError(`Put -- before the options: npm start -- --${lost}`);
}

await runCommand(async () => {
  refuseSwallowedFlags();
  const given = readFlags(process.argv.slice(2), FLAGS);
  if ('help' in given) return console.log(`Usage: npm start -- [options]\n\n${flagHelp(FLAGS)}`);

  const settings = demoSettings(given, process.env.PORT);
  const { dressing } = settings;
  const api = given.api === undefined ? null : webUrl('--api', given.api);
  const [mockOption] = Object.keys(dressing);
  if (api && mockOption) throw new UsageError(`--${mockOption} dresses the mock, so not --api.`);
  if (!api && 'config' in given) throw new UsageError('--config goes with --api.');

  const server = await devServer(
    api
      ? {
          api,
          config: readConfigFile(given.config ?? 'public/config.json', { apiBaseUrl: '/api' }).json,
        }
      : { dressing, passPageUrl: settings.isShared ? onLocalNetwork() : undefined },
  );
  const port = await listen(server, settings, 'npm start --');
  console.log(
    api
      ? `\nRoomtone is at http://localhost:${port}\nIts calls go to ${api.href}, and change real data.\n`
      : demoWelcome(port),
  );
  if (settings.isShared) console.log(sharingNotice(port));
});
