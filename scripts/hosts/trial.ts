import type { APIRequestContext, Browser } from 'playwright-core';
import type { Host, StartHost } from './host';

/** What a group of checks is given. */
export interface Trial {
  host: Host;
  /** Starts another host of the same kind. */
  start: StartHost;
  mockUrl: string;
  browser: Browser;
  /** A client of `host`. */
  http: APIRequestContext;
  check(name: string, run: () => unknown): Promise<void>;
}
