import * as v from 'valibot';
import { brandFor, type Brand, type Config } from '../../domain/shared/config';
import { SECTION_IDS } from '../../domain/shared/sections';
import { webAddress } from '../http/schema';

const name = v.pipe(v.string(), v.nonEmpty());
const address = v.pipe(webAddress, v.nonEmpty());
const baseUrl = v.pipe(
  address,
  v.regex(
    /^(\/|https?:)/i,
    'It must start with / or https://, or it would change from page to page',
  ),
);
const link = v.union([v.pipe(v.string(), v.regex(/^(mailto|tel):/)), address]);
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const ids = v.optional(v.record(v.string(), v.pipe(v.number(), v.integer())), {});
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), []);

const volumeSteps = v.pipe(
  v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  v.minLength(2),
  v.check(
    (steps) => steps.every((step, index) => step > (steps[index - 1] ?? -1)),
    'The steps must rise',
  ),
);

const brand = v.strictObject({
  id: name,
  name,
  hosts: list(name),
  logoUrl: v.optional(address),
  iconUrl: v.optional(address),
  colors: v.optional(v.strictObject({ accent: color, accentDark: color })),
  whatsOn: v.optional(v.boolean(), true),
  paymentLoginId: v.optional(name, 'default'),
  supportEmail: v.optional(name),
  footerLinks: list(v.strictObject({ label: name, url: link })),
});

// Strict throughout: a misspelt key would otherwise fall back to its default without a word.
const configFile = v.strictObject({
  apiBaseUrl: baseUrl,
  csrfHeader: v.optional(v.pipe(name, v.regex(/^[\w-]+$/)), 'X-CSRF-TOKEN'),
  requestTimeoutSeconds: v.optional(v.pipe(v.number(), v.minValue(1)), 15),
  nowPlayingVotePath: v.optional(v.pipe(name, v.regex(/^\//)), '/station/vote'),
  volumeTables: v.optional(v.record(v.string(), volumeSteps), {}),
  brands: list(brand),
  hiddenSections: list(
    v.picklist(SECTION_IDS.filter((id) => id !== 'players' && id !== 'settings')),
  ),
  assumedWrites: v.optional(v.boolean(), false),
  serviceWorker: v.optional(v.boolean(), true),
  sampleAnalyticsUrl: v.optional(address),
  autopilotUrl: v.optional(baseUrl),
  passPageUrl: v.optional(baseUrl),
  stateIds: ids,
  countryIds: ids,
  payment: v.optional(
    v.strictObject({
      scriptUrl: v.optional(webAddress),
      sandbox: v.optional(v.boolean(), false),
      loginIds: v.optional(v.record(v.string(), v.string()), {}),
      notice: v.optional(name),
      testNumbers: list(v.strictObject({ number: name, outcome: name })),
    }),
    {},
  ),
  franchise: v.optional(
    v.strictObject({
      termsUrl: v.optional(address),
      activationFormUrl: v.optional(address),
      helpEmail: v.optional(name),
      paymentLoginId: v.optional(name),
    }),
    {},
  ),
  signInShortcuts: list(
    v.strictObject({
      portal: v.picklist(['workspace', 'franchise']),
      label: name,
      description: v.string(),
      email: name,
      secret: name,
    }),
  ),
});

const ROOMTONE: Brand = v.parse(brand, { id: 'default', name: 'Roomtone' });

/** Throws an error that names the faulty key. */
export function parseConfig(json: unknown, hostname: string): Config {
  const [damaged] = /"[^"]*\uFFFD[^"]*"/.exec(JSON.stringify(json)) ?? [];
  if (damaged)
    throw new Error(`config.json has an unreadable character in ${damaged}. Save it as UTF-8.`);
  const result = v.safeParse(configFile, json);
  if (!result.success) {
    const [issue] = result.issues;
    const problem = issue.expected === 'never' ? 'There is no such key' : issue.message;
    throw new Error(`config.json is wrong at "${v.getDotPath(issue) ?? 'top level'}". ${problem}.`);
  }
  const { brands, hiddenSections, ...settings } = result.output;
  // A list of host-bound brands alone still leaves Roomtone for every other host.
  const fallback = brands.find(({ hosts }) => !hosts.length) ?? ROOMTONE;
  const chosen = brandFor(hostname, [fallback, ...brands]);
  return {
    ...settings,
    brand: chosen,
    hiddenSections: hiddenSections.concat(
      chosen.whatsOn ? [] : 'whats-on',
      settings.autopilotUrl ? [] : ['schedules', 'history', 'alerts', 'passes'],
    ),
  };
}
