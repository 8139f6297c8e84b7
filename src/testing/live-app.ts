import { firstValueFrom } from 'rxjs';
import { afterAll, beforeAll, beforeEach, inject } from 'vitest';
import { startMock, type RunningMock } from '../../mock-api/listen';
import { DEMO_PASSWORD, personas } from '../../mock-api/personas';
import { SystemClock } from '../adapters/browser/system-clock';
import { Clock } from '../ports/clock';
import { Session } from '../services/account/session';
import { Author } from '../services/shared/drafts';
import { workspace } from '../wiring/areas/workspace';
import { bindFeature } from '../wiring/boot/feature';
import assumed from '../wiring/features/assumed';
import { testRoot } from './test-app';

interface LoggedRequest {
  method: string;
  path: string;
}

declare module 'vitest' {
  interface ProvidedContext {
    dialect?: string;
  }
}

/** Starts the real mock for this test file, and reseeds it in the run's dialect before each test. */
export function liveMock() {
  let running: RunningMock;
  beforeAll(async () => void (running = await startMock()));
  afterAll(() => running.close());
  beforeEach(async () => void (await control('POST', '/reset', { dialect: inject('dialect') })));

  async function control(method: string, path: string, body?: object) {
    const response = await fetch(`${running.url}/__mock${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text && JSON.parse(text);
  }

  /** The real adapters over HTTP, on the real clock unless given another. */
  async function app(config?: object, clock: Clock = new SystemClock()) {
    const demo: object = await (await fetch(`${running.url}/config.json`)).json();
    const { root, store, page } = testRoot({
      config: { ...demo, apiBaseUrl: `${running.url}/api`, ...config },
      transport: { fetch: (url, init) => fetch(new URL(url, running.url), init) },
    });
    root.rebind(Clock).toConstantValue(clock);
    const visitor = root.get(Author);
    [workspace, assumed].forEach((feature) => bindFeature(root, feature));
    // In the app, the workspace's author is bound in a container of its own.
    root.rebind(Author).toConstantValue(visitor);
    return { root, store, page };
  }

  return {
    url: () => running.url,
    control,
    app,
    async signedIn(persona: keyof typeof personas = 'manager', config?: object, clock?: Clock) {
      const signedIn = await app(config, clock);
      await firstValueFrom(
        signedIn.root.get(Session).signIn(personas[persona].email, DEMO_PASSWORD),
      );
      return signedIn;
    },
    async received(method: string, pathStart: string) {
      const all: LoggedRequest[] = await control('GET', '/requests');
      return all.filter(
        (request) => request.method === method && request.path.startsWith(pathStart),
      );
    },
  };
}
