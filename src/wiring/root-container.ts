import { Container } from 'inversify';
import { HttpAccountApi } from '../adapters/api/http-account-api';
import { BrowserPage } from '../adapters/browser/browser-page';
import { SystemClock } from '../adapters/browser/system-clock';
import { WebStore } from '../adapters/browser/web-store';
import { Transport } from '../adapters/http/exchange';
import { HttpUsageLog } from '../adapters/api/http-usage-log';
import { HttpClient } from '../adapters/http/http-client';
import { StoredCredentials } from '../adapters/stored-credentials';
import { VersionFile } from '../adapters/version-file';
import { Config } from '../domain/config';
import { AccountApi } from '../ports/account-api';
import { Clock } from '../ports/clock';
import { Credentials } from '../ports/credentials';
import { Page } from '../ports/page';
import { Store, TabStore } from '../ports/store';
import { UsageLog } from '../ports/usage-log';
import { Poller } from '../services/poller';
import { Releases } from '../services/releases';
import { Session } from '../services/session';
import { Ticker } from '../services/ticker';
import { provide, provideAs } from './provide';

/** One portal's way to the API, with its own sign-in. A child container can have another. */
export function bindPortal(container: Container, portal: 'workspace' | 'franchise'): void {
  container
    .bind(StoredCredentials)
    .toResolvedValue((store: Store) => new StoredCredentials(store, portal), [Store])
    .inSingletonScope();
  container.bind(Credentials).toService(StoredCredentials);
  provide(container, HttpClient, [Config, StoredCredentials, Transport, Clock]);
  provideAs(container, UsageLog, HttpUsageLog, [HttpClient]);
  provideAs(container, AccountApi, HttpAccountApi, [HttpClient, Clock]);
}

/** What lives as long as the page. */
export function createRootContainer(
  config: Config,
  transport: Transport = { fetch: (url, init) => fetch(url, init) },
): Container {
  const container = new Container();
  container.bind(Container).toConstantValue(container);
  container.bind(Config).toConstantValue(config);
  container.bind(Transport).toConstantValue(transport);
  container.bind(Store).toConstantValue(new WebStore(() => localStorage));
  container.bind(TabStore).toConstantValue(new WebStore(() => sessionStorage));
  provideAs(container, Clock, SystemClock, []);
  provideAs(container, Page, BrowserPage, []);
  provide(container, VersionFile, [Transport, Clock]);
  bindPortal(container, 'workspace');

  provide(container, Poller, [Clock, Page]);
  provide(container, Ticker, [Clock]);
  provide(container, Releases, [VersionFile, TabStore, Page, Clock]);
  provide(container, Session, [AccountApi, Credentials, Store, UsageLog, Clock]);
  return container;
}
