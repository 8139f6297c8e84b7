import { expect, it } from 'vitest';
import { zoneChoices, zonesMatching } from './zone-choices';

const WINTER = zoneChoices(Date.parse('2027-01-12T16:00Z'));

it.each([
  ['Kyiv', 'Europe/Kyiv', 'Kyiv (GMT+2)'],
  ['Kolkata', 'Asia/Kolkata', 'Kolkata (GMT+5:30)'],
  ['Denver', 'America/Denver', 'Denver (Mountain, GMT-7)'],
  ['Eastern', 'America/New_York', 'New York (Eastern, GMT-5)'],
  ['germany', 'Europe/Berlin', 'Berlin (GMT+1)'],
  ['São Paulo', 'America/Sao_Paulo', 'Sao Paulo (GMT-3)'],
  ['America/Indiana/Knox', 'America/Indiana/Knox', 'Knox, Indiana (Central, GMT-6)'],
  ['utc', 'UTC', 'UTC (GMT)'],
])('finds %s first, with its present offset', (query, zone, label) =>
  expect(zonesMatching(WINTER, query)[0]).toMatchObject({ zone, label }),
);

it.each([
  ['America/New_York', 'East|EST|Eastern Ti|Miami|Atlanta|Bost'],
  ['America/Chicago', 'Central|Dall|Houston'],
  ['America/Los_Angeles', 'Pacific|Pacific Time|PST|Seattle|San Fr|Las Vegas'],
  ['America/Phoenix', 'Arizona'],
  ['America/Toronto', 'Montreal'],
  ['America/Edmonton', 'Calgary'],
  ['Europe/London', 'UK|Manchester'],
  ['Europe/Berlin', 'CET|Munich'],
  ['Asia/Kolkata', 'Mumbai|India'],
  ['Asia/Shanghai', 'Beijing'],
])('finds %s first by what people call it: %s', (zone, queries) => {
  for (const query of queries.split('|'))
    expect([query, zonesMatching(WINTER, query)[0]?.zone]).toEqual([query, zone]);
});

it('has the offset of the season', () =>
  expect(zonesMatching(zoneChoices(Date.parse('2027-07-01')), 'denver')[0].label).toBe(
    'Denver (Mountain, GMT-6)',
  ));
