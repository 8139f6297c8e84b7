import { Container } from 'inversify';
import { HttpAccountApi } from '../../adapters/account/http-account-api';
import { BrowserPage } from '../../adapters/browser/browser-page';
import { SystemClock } from '../../adapters/browser/system-clock';
import { WebStore } from '../../adapters/browser/web-store';
import { Transport } from '../../adapters/http/exchange';
import { HttpClient } from '../../adapters/http/http-client';
import { HttpUsageLog } from '../../adapters/http/http-usage-log';
import { StoredCredentials } from '../../adapters/http/stored-credentials';
import { VersionFile } from '../../adapters/releases/version-file';
import { Config } from '../../domain/shared/config';
import { AccountApi } from '../../ports/account-api';
import { Clock, HostClock } from '../../ports/clock';
import { Credentials, CurrentPortal } from '../../ports/credentials';
import { Page } from '../../ports/page';
import { Store, TabStore } from '../../ports/store';
import { UsageLog } from '../../ports/usage-log';
import { Session } from '../../services/account/session';
import { Releases } from '../../services/releases/releases';
import { Author } from '../../services/shared/drafts';
import { Ticker } from '../../services/shared/ticker';
import { provide, provideAs } from './provide';

/** One portal's way to the API, with its own sign-in. A child container can have another. */
export function bindPortal(container: Container, name: CurrentPortal['name']): void {
  container.bind(CurrentPortal).toConstantValue({ name });
  provide(container, StoredCredentials, [Store, CurrentPortal]);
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
  container.bind(HostClock).toService(VersionFile);
  container.bind(Author).toConstantValue({ current: () => ({ id: 'visitor' }) });
  bindPortal(container, 'workspace');

  provide(container, Ticker, [Clock]);
  provide(container, Releases, [VersionFile, TabStore, Page, Clock]);
  provide(container, Session, [AccountApi, Credentials, Store, UsageLog, Clock]);
  return container;
}
