// Kept tiny and free of libraries, so that it runs while they are still downloading.
import { storageKey } from './adapters/browser/storage-key';
import { areaAt, AREA_MODULES } from './wiring/areas';

function hasToken(): boolean {
  try {
    return localStorage.getItem(storageKey('workspace.tokens')) !== null;
  } catch {
    return false;
  }
}

const configFile = fetch('/config.json');

// A failure here is met again, and dealt with, when the app asks for the same module.
AREA_MODULES[areaAt(location.pathname, hasToken())]().catch(() => {});

import('./wiring/start')
  .then(({ start }) => start(configFile))
  .catch((error) => {
    console.error(error);
    const message = document.createElement('p');
    const retry = Object.assign(document.createElement('a'), { href: '' });
    retry.append('Click here to try again');
    message.role = 'alert';
    message.append('There was a problem loading your information. ', retry);
    document.getElementById('root')?.replaceChildren(message);
  });
