import { afterEach, expect, it, vi } from 'vitest';
import { BrowserNotifier } from './browser-notifier';

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['Android', true, true],
  ['iPhone', true, true],
  ['Android', false, false],
  ['iPhone', false, false],
  ['Windows', false, true],
])(
  'on %s, with the service worker %s, offers the bell: %s',
  (userAgent, serviceWorker, isOffered) => {
    vi.stubGlobal('Notification', {});
    vi.stubGlobal('navigator', { userAgent, serviceWorker: {} });
    expect(new BrowserNotifier({ serviceWorker }).isSupported()).toBe(isOffered);
  },
);

it('notifies through the service worker, as a phone must', async () => {
  const worker = { active: {}, showNotification: vi.fn() };
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => worker } });
  new BrowserNotifier({ serviceWorker: true }).notify('1 player went offline', 'Patio');
  await vi.waitFor(() =>
    expect(worker.showNotification.mock.calls).toMatchObject([
      ['1 player went offline', { body: 'Patio' }],
    ]),
  );
});
