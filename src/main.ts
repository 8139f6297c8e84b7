// Kept tiny, so that it runs while the large libraries are still downloading.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { areaAt } from './domain/shared/paths';
import { AREA_MODULES } from './wiring/boot/area-modules';
import { headStart, storedToken } from './wiring/boot/head-start';
import { watchOverWall } from './wiring/boot/wall-watchdog';

const CONFIG_LIMIT_MS = 30_000;

async function readConfigFile(): Promise<unknown> {
  // The page names the file, so that what it has preloaded is what is read.
  const preload = document.querySelector<HTMLLinkElement>('link[as=fetch]');
  const response = await fetch(preload?.href ?? '/config.json', {
    signal: AbortSignal.timeout(CONFIG_LIMIT_MS),
  }).catch(() => null);
  if (!response?.ok) return new Error('config.json could not be loaded.');
  return response
    .arrayBuffer()
    .then((bytes) => JSON.parse(legacyHookDecode(new Uint8Array(bytes))))
    .catch(() => new Error('config.json is not valid JSON in UTF-8.'));
}

watchOverWall();

const mounter = import('./wiring/boot/mount');
const area = areaAt(location.pathname, Boolean(storedToken()));
const prepared = readConfigFile().then((json) => ({
  json,
  transport: headStart(json, area),
}));

// A failure here is met again, and dealt with, when the app asks for the same module.
AREA_MODULES[area]().catch(() => {});

const started = Promise.all([import('./wiring/boot/start'), prepared]).then(
  ([{ start }, { json, transport }]) => start(json, transport),
);

Promise.all([mounter, started])
  .then(([{ mount }, view]) => mount(view))
  .catch((error) => {
    console.error(error);
    const message = document.createElement('p');
    const retry = Object.assign(document.createElement('a'), { href: '' });
    // Following the link would drop the fragment, which may hold a pass.
    retry.onclick = () => (location.reload(), false);
    retry.append('Click here to try again');
    message.role = 'alert';
    message.dataset.failed = '';
    message.append('There was a problem loading your information. ', retry);
    document.getElementById('root')?.replaceChildren(message);
  });
