import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUSINESSES, KINDS } from './data/businesses';
import { accentsOf, contrastOf, initialsOf } from './media/prospect-brand';
import { personas } from './personas';
import { useMock } from './testing/harness';

const mock = useMock();

it('shows only what sells, and still lets every persona sign in', async () => {
  const shown = async () =>
    JSON.stringify([
      await (await mock.signIn()).data('GET /sample_playlists'),
      (await mock.control('PATCH /config', {})).body,
      (await mock.control('GET /stage')).body,
    ]);
  const FIXTURES = ['on purpose', 'Winter Preview', 'Empty account', 'never answers'];
  const forTests = await shown();
  await mock.control('POST /reset', { selling: true, fleetSize: 1 });
  const forSale = await shown();
  expect(
    [forTests, forSale].map((text) => FIXTURES.filter((words) => text.includes(words))),
  ).toEqual([FIXTURES, []]);
  expect(forSale).toMatch(/Morning Coffeehouse.*4111.*Venue manager/);
  for (const persona of Object.values(personas))
    expect(
      JSON.stringify((await (await mock.signIn(persona.email)).send('GET /user')).body),
    ).toContain(persona.email);
});

it.each(KINDS)('names the rooms and mixes of a %s', async (kind) => {
  await mock.control('POST /reset', { kind, locations: 7 });
  const client = await mock.signIn();
  const { rooms, mixes } = BUSINESSES[kind];
  expect((await client.players()).map(({ locationZoneName }) => locationZoneName)).toEqual([
    ...rooms,
    rooms[10],
  ]);
  expect(
    (await client.data('GET /custom_lists/location_zone/7001')).map(({ name }) => name),
  ).toEqual(mixes);
});

it('takes initials from any name', () => {
  expect(
    [
      'Juniper & Rye',
      'The Alder Quay Hotel',
      'o’malley’s',
      'E\u0301cole 42',
      '東京 珈琲',
      '<>',
      'The',
    ].map(initialsOf),
  ).toEqual(['JR', 'AQ', 'O', 'E\u03014', '東珈', '♪', 'T']);
});

it('makes any color readable in both schemes, and leaves one that is', () => {
  const color = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(color, (given) => {
      const { accent, accentDark } = accentsOf(given);
      return contrastOf(accent, '#f6f5f2') >= 4.5 && contrastOf(accentDark, '#1b1d24') >= 4.5;
    }),
    { seed: 1 },
  );
  expect([accentsOf('#5a3ed1').accent, contrastOf('#000000', '#ffffff')]).toEqual(['#5a3ed1', 21]);
});

it('gives each prospect users of their own, so that no browser shows what it kept for the last', async () => {
  async function managerOf(company) {
    await mock.control('POST /reset', { company });
    return (await (await mock.signIn()).send('GET /user')).body.id;
  }
  const ids = [];
  for (const company of ['Iron & Oak', 'Blue Fern', undefined, 'Iron & Oak'])
    ids.push(await managerOf(company));
  expect([new Set(ids).size, ids[3]]).toEqual([3, ids[0]]);
});
