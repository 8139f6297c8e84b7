import { beforeEach, expect, it, vi } from 'vitest';
import { HttpPassPageApi } from '../../adapters/pass-page/http-pass-page-api';
import { AccountApi } from '../../ports/account-api';
import { PlayersApi } from '../../ports/players-api';
import { memoryStorage, MemoryStore } from '../../testing/fake-browser';
import { FakeClock } from '../../testing/fake-clock';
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
  const transport = headStart({ apiBaseUrl: '/api' }, 'workspace');
  const early = ['/api/user Bearer a', '/api/v3/player/first?foreignId=9&playerTypeId=3 Bearer a'];
  expect(fetched()).toEqual(early);
  askForUserAndPlayer(transport);
  expect(fetched()).toEqual(early);
  askForUserAndPlayer(transport);
  expect(fetched()).toEqual([...early, ...early]);
});

it("never gives one account's answer to another", () => {
  const transport = headStart({ apiBaseUrl: '/api' }, 'workspace');
  store.write('workspace.tokens', { accessToken: 'b' });
  askForUserAndPlayer(transport);
  expect(fetched()[2]).toBe('/api/user Bearer b');
});

it.each([
  [{ apiBaseUrl: '/api' }, 'signIn'],
  [{ apiBaseUrl: 5 }, 'workspace'],
  [null, 'workspace'],
])('makes no call for %j in the area %s', (config, area) => {
  headStart(config, area);
  expect(fetched()).toEqual([]);
});

it('asks early for a pass’s rooms, and for nothing of the user who is signed in', () => {
  const config = { apiBaseUrl: '/api', autopilotUrl: '/autopilot' };
  location.hash = '#rtp_b';
  const transport = headStart(config, 'pass');
  expect(fetched()).toEqual(['/autopilot/rooms Bearer rtp_b']);
  new HttpPassPageApi(config, { fragment: '#rtp_b' }, transport, new FakeClock())
    .read()
    .subscribe();
  expect(fetched()).toHaveLength(1);
});

it('does not send a fragment that is no pass', () => {
  location.hash = '#anything';
  headStart({ autopilotUrl: '/autopilot' }, 'pass');
  expect(fetched()).toEqual([]);
});
