import { expect, it } from 'vitest';
import { COMMON_NAMES, STATES } from './zone-common-names';
import { zonesNamed } from './zone-names';
import { ZONES_BY_COUNTRY } from './zone-places';

it.each([
  ['America/New_York', 'Eastern|EST|edt|ET|Eastern Standard Time|US Eastern|Miami|Atlanta|Boston'],
  ['America/New_York', '(UTC-05:00) Eastern Time (US & Canada)|New York (Eastern, GMT-5)'],
  [
    'America/New_York',
    'america/new_york| AMERICA/NEW YORK |new york|Portland, ME|Atlanta, Georgia',
  ],
  ['America/Chicago', 'Central|CST|Dallas|Houston|Dallas, TX|St Louis|Springfield, Illinois'],
  ['America/Los_Angeles', 'Pacific Time|PST|Seattle|San Francisco|Las Vegas|Portland, Oregon'],
  ['America/Phoenix', 'Arizona|Tucson|Phoenix'],
  ['America/Toronto', 'Montréal|Toronto, CA'],
  ['America/Edmonton', 'Calgary|Alberta'],
  ['Europe/London', 'UK|U.K.|United Kingdom|Manchester|Birmingham, UK'],
  ['Europe/Berlin', 'CET|Central European Time|Munich|München|Germany'],
  ['Asia/Kolkata', 'Mumbai|India|India Standard Time|Calcutta'],
  ['Asia/Shanghai', 'Beijing|China'],
  ['Europe/Kyiv', 'Kiev|Ukraine'],
  ['US/Eastern', 'us/eastern'],
  ['UTC', 'utc'],
])('takes these for %s alone: %s', (zone, names) => {
  for (const name of names.split('|')) expect([name, zonesNamed(name)]).toEqual([name, [zone]]);
});

it.each([
  ['Portland', ['America/Los_Angeles', 'America/New_York']],
  ['IST', ['Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem']],
  ['MST', ['America/Denver', 'America/Phoenix']],
  ['GMT', ['Europe/London', 'UTC']],
  ['Georgia', ['America/New_York', 'Asia/Tbilisi']],
  ['Texas', ['America/Chicago', 'America/Denver']],
  ['Portugal', ['Europe/Lisbon', 'Atlantic/Azores']],
])('gives all that %s may mean', (name, zones) => expect(zonesNamed(name)).toEqual(zones));

it.each(['', ' ', 'Time', 'Dall', 'Narnia', 'GMT-5', 'UTC+2', 'Paris, TX', 'constructor'])(
  'knows no zone called “%s”',
  (name) => expect(zonesNamed(name)).toEqual([]),
);

it('has names only for zones that can be chosen', () => {
  const known = ['UTC', ...Object.values(ZONES_BY_COUNTRY).join(' ').split(' ')];
  const named = [...COMMON_NAMES, ...STATES].flatMap(([zones]) => zones.split(' '));
  expect(named.filter((zone) => !known.includes(zone))).toEqual([]);
});
