import { redirectMessage } from '../../autopilot/upstream/redirect';
import { nodeTransport } from '../../autopilot/upstream/node-transport';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { apiAddress, apiHeaders } from '../../src/adapters/http/api-request';
import { openEnvelope } from '../../src/adapters/http/envelope';
import { csrfReply } from '../../src/adapters/http/http-client';
import { parseReply } from '../../src/adapters/http/schema';
import { loginNameFor } from '../../src/domain/payment/method';
import { provisionalStateCodes, STATES } from '../../src/domain/places/states';
import { printable } from '../check/printable';
import type { SiteSettings } from './flags';

const PROBE = '/generate/csrf';
const PROBE_LIMIT_MS = 10_000;

type Line = [name: string, works: boolean, text: string];
type Settings = Pick<SiteSettings, 'api' | 'json' | 'config'>;

interface RunningAutopilot {
  database: string;
  hasMail: boolean;
  webhookHosts: readonly string[];
}

/** Makes the one call that needs no account. */
export async function apiLine({ href }: URL): Promise<Line> {
  const fault = (text: string): Line => ['API', false, text];
  const signal = AbortSignal.timeout(PROBE_LIMIT_MS);
  const response = await nodeTransport
    .fetch(apiAddress(href, PROBE), { headers: apiHeaders(null), signal })
    .catch(({ code }: NodeJS.ErrnoException) => (signal.aborted ? 'no answer' : String(code)));
  if (typeof response === 'string') return fault(`${href} cannot be reached (${response}).`);
  const { ok, status, headers } = response;
  if (status >= 300 && status < 400)
    return fault(printable(redirectMessage(href, PROBE, headers.get('Location'))));
  if (!ok) return fault(`${href} answers GET ${PROBE} with HTTP ${status}.`);
  try {
    parseReply(csrfReply, openEnvelope({ response, text: await response.text(), file: null }));
    return ['API', true, `${href} answers.`];
  } catch {
    return fault(`The answer to GET ${PROBE} at ${href} is not the API's. Check --api.`);
  }
}

function autopilotLines(autopilot: RunningAutopilot | null): Line[] {
  if (!autopilot) return [['Autopilot', false, 'It is off, so this process runs no schedules.']];
  const { database, hasMail, webhookHosts } = autopilot;
  return [
    ['Autopilot', true, `${database}.`],
    hasMail
      ? ['Mail', true, 'A server is set.']
      : ['Mail', false, 'Nobody is mailed about a room with no music. Set SMTP_URL and MAIL_FROM.'],
    webhookHosts.length
      ? ['Webhooks', true, `Alerts may go to ${webhookHosts.join(', ')}.`]
      : ['Webhooks', false, 'No alert can go to a chat tool. Set WEBHOOK_HOSTS.'],
  ];
}

/** The names in `payment.loginIds` that some brand's form would look for in vain. */
function missingLogins({ json, config }: Settings): string[] {
  const { brands = [] } = json as { brands?: { hosts?: string[] }[] };
  const hosts = ['', ...brands.flatMap(({ hosts = [] }) => hosts)];
  const names = hosts
    .map((host) => parseConfig(json, host.replace('*', 'any')))
    .flatMap((its) => [loginNameFor(its, 'workspace'), loginNameFor(its, 'franchise')]);
  return [...new Set(names)].filter((name) => !config.payment.loginIds[name]);
}

function paymentsLine(settings: Settings): Line {
  const { scriptUrl, sandbox } = settings.config.payment;
  const missing = missingLogins(settings).map((name) => `"${name}"`);
  const fault =
    (!scriptUrl && 'Nobody can pay. Set payment.scriptUrl and payment.loginIds in --config.') ||
    (missing.length > 0 && `payment.loginIds lacks ${missing.join(', ')}, so some cannot pay.`) ||
    (sandbox && 'payment.sandbox is on, so no payment method is real.');
  return ['Payments', !fault, fault || 'The provider and its login ids are set.'];
}

function stateIdsLine({ config }: Settings): Line {
  const { length } = provisionalStateCodes(config);
  const fault = `${length} of ${STATES.length} are provisional, so franchise owners there cannot pay. Run roomtone state-ids.`;
  return ['State ids', !length, length ? fault : `All ${STATES.length} are set.`];
}

const passwordLines = ({ api, config }: Settings): Line[] =>
  [
    api.protocol === 'http:' &&
      !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(api.hostname) &&
      'They reach the API unencrypted. Give --api an https:// address.',
    config.signInShortcuts.length > 0 && 'signInShortcuts shows some to every visitor.',
  ].flatMap((text): Line[] => (text ? [['Passwords', false, text]] : []));

export const setupLines = (settings: Settings, autopilot: RunningAutopilot | null): Line[] => [
  ...autopilotLines(autopilot),
  paymentsLine(settings),
  stateIdsLine(settings),
  ...passwordLines(settings),
];

export const reportText = (lines: Line[]): string =>
  lines
    .map(([name, works, text]) => `  ${works ? 'ok' : 'NO'}  ${name.padEnd(11)}${text}`)
    .join('\n');
