import { searchable } from '../shared/search';
import { COMMON_NAMES, STATES } from './zone-common-names';
import { ZONE_DATA } from './zone-data';
import { ZONES_BY_COUNTRY } from './zone-places';

const keyOf = (text: string) =>
  searchable(text)
    .replaceAll('.', '')
    .replace(/[\s_]+/g, ' ')
    .trim();

/** By IANA name. Zones with the same `rules` keep the same time. */
const IANA = new Map(
  ZONE_DATA.flatMap(([names], rules) =>
    names.split(' ').map((zone) => [keyOf(zone), { zone, rules }] as const),
  ),
);
const rulesOf = (zone: string) => IANA.get(keyOf(zone))?.rules;

/** The first of those that keep the same time. */
const distinct = (zones: string[]) =>
  zones.filter((zone, at) => zones.findIndex((one) => rulesOf(one) === rulesOf(zone)) === at);

type Index = Map<string, string[]>;

function add(index: Index, name: string, zones: string): void {
  index.set(keyOf(name), [...(index.get(keyOf(name)) ?? []), ...zones.split(' ')]);
}

function buildIndexes() {
  const [names, codes]: [Index, Index] = [new Map(), new Map()];
  for (const [zones, some] of COMMON_NAMES)
    for (const name of some.split(', ')) add(names, name, zones);
  const settled = new Set(names.keys());
  for (const [zones, some] of STATES)
    for (const state of some.split(', ')) {
      add(names, state.slice(0, -3), zones);
      add(codes, state.slice(-2), zones);
    }
  const countries = new Intl.DisplayNames('en', { type: 'region' });
  for (const [code, zones] of Object.entries(ZONES_BY_COUNTRY)) {
    const country = countries.of(code) ?? code;
    if (!settled.has(keyOf(country))) add(names, country, zones);
    add(codes, code, zones);
    for (const zone of zones.split(' ')) add(names, zone.slice(zone.lastIndexOf('/') + 1), zone);
  }
  add(names, 'USA', ZONES_BY_COUNTRY.US);
  add(names, 'UTC', 'UTC');
  return { names, codes };
}

let built: ReturnType<typeof buildIndexes> | undefined;
const indexes = () => (built ??= buildIndexes());

/** As Windows and this portal write beside a name: `(UTC-05:00)`, `(US & Canada)`. */
const ASIDE = /\([^()]*\b(utc|gmt|us)\b[^()]*\)/g;
const PADDING = /^us | ((standard|daylight|summer) )?time( ?zone)?$/g;

/** `Dallas, TX` or `Portland, Maine`. A code alone could be a state's or a country's, so it only narrows. */
function zonesOfPlace(city: string, region: string): string[] {
  const { names, codes } = indexes();
  const around = names.get(region);
  const possible = new Set([...(around ?? []), ...(codes.get(region) ?? [])].map(rulesOf));
  const inside = names.get(city)?.filter((zone) => possible.has(rulesOf(zone)));
  return inside?.length ? inside : codes.has(region) ? [] : (around ?? []);
}

/**
 * The zones that a whole name means, the likeliest first: one where it is clear, and none where it
 * is unknown. Common use comes before IANA's, whose `EST` has no summer time.
 */
export function zonesNamed(text: string): string[] {
  const { names } = indexes();
  const name = keyOf(keyOf(text).replace(ASIDE, ' '));
  const common = names.get(name) ?? names.get(name.replace(PADDING, ''));
  if (common) return distinct(common);
  // Not `GMT-0` and the like: a bare offset is no zone.
  const iana = name.includes('/') && IANA.get(name);
  if (iana) return [iana.zone];
  const [city = '', region] = name.split(/ ?, ?/);
  return region ? distinct(zonesOfPlace(city, region)) : [];
}

/** The zones of every name that starts like this, for one that is still being typed. */
export function zonesBegun(text: string): string[] {
  const start = keyOf(text);
  return [...indexes().names].flatMap(([name, zones]) =>
    name.startsWith(start) || `${name} time`.startsWith(start) ? zones : [],
  );
}
