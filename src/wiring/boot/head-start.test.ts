import { beforeEach, expect, it, vi } from 'vitest';
import { AccountApi } from '../../ports/account-api';
import { PlayersApi } from '../../ports/players-api';
import { memoryStorage, MemoryStore } from '../../testing/fake-browser';
import { testRoot } from '../../testing/test-app';
import { workspace } from '../areas/workspace';
import { bindFeature } from './feature';
import { headStart } from './head-start';

let store;
const fetched = () =>
  fetch.mock.calls.map(([url, { headers }]) => `${url} ${headers.Authorization}`);

beforeEach(() => {
  store = new MemoryStore();
  store.write('workspace.tokens', { accessToken: 'a' });
  store.write('account.selected-player', { typeId: 3, foreignId: '9' });
  vi.stubGlobal('location', { href: 'https://portal.test/' });
  vi.stubGlobal('localStorage', memoryStorage(store.items));
  vi.stubGlobal(
    'fetch',
    vi.fn(() => new Promise(() => {})),
  );
});

function askForUserAndPlayer(transport) {
  const { root } = testRoot({ store, transport });
  bindFeature(root, workspace);
  root.get(AccountApi).user().subscribe();
  root.get(PlayersApi).first({ typeId: 3, foreignId: '9' }).subscribe();
}

it("makes the app's first two calls early, and answers each of them once", () => {
  const transport = headStart({ apiBaseUrl: '/api' }, true);
  const early = ['/api/user Bearer a', '/api/v3/player/first?foreignId=9&playerTypeId=3 Bearer a'];
  expect(fetched()).toEqual(early);
  askForUserAndPlayer(transport);
  expect(fetched()).toEqual(early);
  askForUserAndPlayer(transport);
  expect(fetched()).toEqual([...early, ...early]);
});

it("never gives one account's answer to another", () => {
  const transport = headStart({ apiBaseUrl: '/api' }, true);
  store.write('workspace.tokens', { accessToken: 'b' });
  askForUserAndPlayer(transport);
  expect(fetched()[2]).toBe('/api/user Bearer b');
});

it.each([
  [{ apiBaseUrl: '/api' }, false],
  [{ apiBaseUrl: 5 }, true],
  [null, true],
])('makes no call for %j when the workspace is wanted: %s', (config, isWanted) => {
  headStart(config, isWanted);
  expect(fetched()).toEqual([]);
});
