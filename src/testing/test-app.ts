import type { Container } from 'inversify';
import { parseConfig } from '../adapters/browser/config-file';
import type { Transport } from '../adapters/http/exchange';
import type { User } from '../domain/account/user';
import type { Player } from '../domain/players/player';
import { Clock } from '../ports/clock';
import { Credentials } from '../ports/credentials';
import { Page } from '../ports/page';
import { Store, TabStore } from '../ports/store';
import { NowPlaying } from '../services/players/now-playing';
import { Scope } from '../services/shared/scope';
import { Toasts, type Toast } from '../services/shared/toasts';
import type { Token } from '../ui/kit/hooks/services';
import { workspace } from '../wiring/areas/workspace';
import { areaContainer } from '../wiring/boot/area';
import { bindFeature, type Feature } from '../wiring/boot/feature';
import { createRootContainer } from '../wiring/boot/root-container';
import { FakePage, MemoryStore } from './fake-browser';
import { FakeClock } from './fake-clock';
import { FakeNetwork } from './fake-network';
import { FakeServer } from './fake-server';

export interface AppSetup {
  /** Keys of `config.json`. */
  config?: object;
  store?: MemoryStore;
  clock?: FakeClock;
  transport?: Transport;
}

/** The real root container, in a fake browser. */
export function testRoot({
  config,
  store = new MemoryStore(),
  clock = new FakeClock(),
  transport,
}: AppSetup = {}) {
  const root = createRootContainer(
    parseConfig({ apiBaseUrl: '/api', ...config }, 'localhost'),
    transport,
  );
  const page = new FakePage();
  root.rebind(Clock).toConstantValue(clock);
  root.rebind(Page).toConstantValue(page);
  root.rebind(Store).toConstantValue(store);
  root.rebind(TabStore).toConstantValue(new MemoryStore());
  return { root, clock, page, store };
}

/** The same, with fakes behind the API's ports. */
export function testApp(setup?: AppSetup) {
  const app = testRoot(setup);
  const network = new FakeNetwork(app.clock);
  const server = new FakeServer(network, app.clock);
  server.bind(app.root);
  return { ...app, network, server };
}

export type TestApp = ReturnType<typeof testApp>;

/** Installs a feature, with the fakes that `fake` binds in the place of its adapters. */
export function installWithFakes(
  container: Container,
  feature: Feature,
  fake?: (container: Container) => void,
): void {
  const start = bindFeature(container, feature);
  fake?.(container);
  start();
}

/** Opens an area, and keeps every toast that it shows. */
export function inArea<App extends Pick<TestApp, 'root'>>(
  app: App,
  feature: Feature,
  fake?: (container: Container) => void,
) {
  const container = areaContainer(app.root);
  installWithFakes(container, feature, fake);
  const toasts: Toast[] = [];
  container
    .get(Toasts)
    .shown$.subscribe((shown) => toasts.push(...shown.filter((toast) => !toasts.includes(toast))));
  return {
    ...app,
    container,
    get: <T>(token: Token<T>) => container.get(token),
    toasts,
    messages: () => toasts.map(({ message }) => message),
  };
}

export interface WorkspaceSetup extends AppSetup {
  user?: User;
  players?: Player[];
  /** On a page that does not show the selected player. */
  isAway?: boolean;
  /** Runs before the first call leaves. */
  prepare?: (app: TestApp) => void;
}

/** A signed-in workspace whose first replies have arrived. */
export function workspaceWith({ user, players, prepare, isAway, ...setup }: WorkspaceSetup = {}) {
  const app = testApp(setup);
  app.root.get(Credentials).save({ accessToken: 'token', refreshToken: null, expiresAt: null });
  app.server.user = user ?? app.server.user;
  app.server.players = players ?? app.server.players;
  prepare?.(app);
  const opened = openWorkspace(app, isAway);
  app.clock.advance();
  return opened;
}

export function openWorkspace(app: TestApp, isAway = false) {
  const opened = inArea(app, workspace, (container) => app.server.bindWorkspace(container));
  if (!isAway) opened.get(Scope).run(opened.get(NowPlaying).watched$);
  return opened;
}
