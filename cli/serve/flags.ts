import { isIP } from 'node:net';
import { parseConfig } from '../../src/adapters/browser/config-file';
import type { Config } from '../../src/domain/shared/config';
import { ENGINE_FLAGS } from '../autopilot/flags';
import { readConfigFile } from '../config-source';
import { webUrl, type Given } from '../flags';
import { UsageError } from '../usage-error';
import { DEFAULT_HOSTS, type Hosts } from './headers';

export const DEFAULT_PORT = 8080;

export const SERVE_FLAGS = {
  api: { value: 'URL', help: "The API's base address" },
  port: { value: 'N', help: `Default: ${DEFAULT_PORT}` },
  host: { help: 'Listen on every address, and not on loopback alone' },
  config: {
    value: 'FILE',
    help: "The portal's config.json, for its brands, payments and state ids",
  },
  'trust-proxy': {
    value: 'LIST',
    help: 'The proxies whose X-Forwarded-* counts: loopback, addresses or ranges',
  },
  'allow-hosts': { value: 'LIST', help: 'Other hosts that the page may call, as for playlists' },
  'metrics-port': { value: 'N', help: "Serve Autopilot's /metrics on this other port" },
  'no-autopilot': { help: 'Serve the portal alone' },
  ...ENGINE_FLAGS,
};

export const SERVE_NOTES = `  It speaks plain HTTP, so put Caddy or another proxy in front for HTTPS. It reads the variables
  that are listed under roomtone autopilot.`;

export interface SiteSettings {
  api: URL;
  /** What the browser gets as `config.json`. */
  json: object;
  config: Config;
  hosts: Hosts;
  trustedProxies: string[];
}

const entriesOf = (list = '') => list.split(/[\s,]+/).filter(Boolean);
const originsOf = (...addresses: (string | undefined)[]) =>
  addresses.flatMap((address = '') => (/^https?:/i.test(address) ? new URL(address).origin : []));
const joined = (...lists: (string | string[])[]) => [...new Set(lists.flat())].join(' ').trim();

function proxyRange(entry: string): string {
  const [address = '', bits, ...rest] = entry.split('/');
  const mostBits = { 4: 32, 6: 128 }[isIP(address)];
  const isRange =
    bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= (mostBits ?? 0));
  if (entry === 'loopback' || (mostBits && isRange && !rest.length)) return entry;
  throw new UsageError(
    `--trust-proxy takes loopback, addresses such as 10.0.0.5 and ranges such as 10.0.0.0/24, not "${entry}".`,
  );
}

function allowedOrigin(entry: string): string {
  const [, scheme = 'https://', host] =
    /^(https?:\/\/)?((?:\*\.)?[a-z\d][a-z\d.-]*(?::\d+)?)\/?$/i.exec(entry) ?? [];
  if (host) return scheme + host;
  throw new UsageError(
    `--allow-hosts takes hosts such as cdn.example.com or *.example.com, not "${entry}".`,
  );
}

/** The file's settings, with the addresses of this process in place of its own. */
function portalJson({ config: file, ...given }: Given<typeof SERVE_FLAGS>): object {
  const own = { apiBaseUrl: '/api' };
  const { json, config } = file ? readConfigFile(file, own) : { json: own, config: null };
  if (!('no-autopilot' in given)) return { ...json, autopilotUrl: '/autopilot' };
  // Only an Autopilot on another host can still answer.
  return originsOf(config?.autopilotUrl).length ? json : { ...json, autopilotUrl: undefined };
}

export function siteSettings(given: Given<typeof SERVE_FLAGS>): SiteSettings {
  if (!given.api)
    throw new UsageError('Roomtone needs the address of the API: --api https://api.example.com');
  const json = portalJson(given);
  const config = parseConfig(json, '');
  return {
    api: webUrl('--api', given.api),
    json,
    config,
    hosts: {
      payment: joined(entriesOf(DEFAULT_HOSTS.payment), originsOf(config.payment.scriptUrl)),
      data: joined(
        DEFAULT_HOSTS.data,
        originsOf(config.sampleAnalyticsUrl, config.autopilotUrl),
        entriesOf(given['allow-hosts']).map(allowedOrigin),
      ),
      media: DEFAULT_HOSTS.media,
    },
    trustedProxies: entriesOf(given['trust-proxy']).map(proxyRange),
  };
}
