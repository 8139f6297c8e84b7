import { matcherFor, searchable } from '../shared/search';
import { compareNaturally } from '../shared/text';
import { zoneNamesAt } from './time-zone';
import { zonesBegun, zonesNamed } from './zone-names';
import { ZONES_BY_COUNTRY } from './zone-places';

/** By a zone's letters, without their `ST` or `DT`. */
const REGIONS: Partial<Record<string, string>> = {
  A: 'Atlantic',
  E: 'Eastern',
  C: 'Central',
  M: 'Mountain',
  P: 'Pacific',
  AK: 'Alaska',
  H: 'Hawaii',
};
const LEADING_COUNTRIES = ['US', 'CA'];

export interface ZoneChoice {
  zone: string;
  country: string;
  /** As `Denver (Mountain, GMT-7)`. */
  label: string;
}

export function zoneLabel(zone: string, nowMs: number): string {
  const { letters, offsetText } = zoneNamesAt(nowMs, zone);
  const region = REGIONS[letters?.slice(0, -2) ?? ''];
  const [, ...place] = zone.replaceAll('_', ' ').split('/');
  return `${place.reverse().join(', ') || zone} (${region ? `${region}, ` : ''}${offsetText})`;
}

/** Every zone that a store can be in, by country and with its present offset. */
export function zoneChoices(nowMs: number): ZoneChoice[] {
  const names = new Intl.DisplayNames('en', { type: 'region' });
  const rankOf = (code: string) => [...LEADING_COUNTRIES, code].indexOf(code);
  return Object.entries({ ...ZONES_BY_COUNTRY, '001': 'UTC' })
    .map(([code, zones]) => ({
      code,
      zones,
      country: code === '001' ? 'Worldwide' : (names.of(code) ?? code),
    }))
    .sort((a, b) => rankOf(a.code) - rankOf(b.code) || compareNaturally(a.country, b.country))
    .flatMap(({ country, zones }) =>
      zones.split(' ').map((zone) => ({ zone, country, label: zoneLabel(zone, nowMs) })),
    );
}

/** The likeliest first: what the query names, what it begins to name, and whatever has its words. */
export function zonesMatching(choices: ZoneChoice[], query: string): ZoneChoice[] {
  if (!query.trim()) return choices;
  const matches = matcherFor(query);
  const byZone = new Map(choices.map((choice) => [choice.zone, choice]));
  return [
    ...new Set([
      ...[...zonesNamed(query), ...zonesBegun(query)].flatMap((zone) => byZone.get(zone) ?? []),
      ...choices.filter(({ zone, country, label }) => matches(searchable(label, country, zone))),
    ]),
  ];
}
