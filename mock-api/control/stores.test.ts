import { expect, it } from 'vitest';
import { personas } from '../personas';
import { useMock } from '../testing/harness';

const mock = useMock();
const titlesOf = async (client) => (await client.players()).map(({ esTitle }) => esTitle);

it('has a venue with four rooms', async () => {
  const titles = await titlesOf(await mock.signIn(personas.restaurants.email));
  expect(titles.filter((title) => title.startsWith('Copper Kettle Harborside'))).toHaveLength(4);
});

it('opens a store, whose players its account alone lists and can read', async () => {
  const { email } = personas.restaurants;
  const [owner, other] = [await mock.signIn(email), await mock.signIn()];
  const [before, others] = [await titlesOf(owner), await titlesOf(other)];
  const { body } = await mock.control('POST /stores', { email, name: 'Pier', rooms: ['Deck'] });
  await mock.control('POST /stores', { email });
  expect([await titlesOf(owner), await titlesOf(other)]).toEqual([
    [...before, 'Pier - Deck', 'New store 9 - Main Floor', 'New store 9 - Patio'],
    others,
  ]);
  expect(await owner.player(body.players[0].replace('-', '/'))).toMatchObject({
    locationId: body.locationId,
  });
});

it('refuses a store past the account’s limit, with no room, or for nobody', async () => {
  await mock.control('POST /reset', { fleetSize: 4999 });
  const statusOf = async (body) => (await mock.control('POST /stores', body)).status;
  expect([
    await statusOf({ email: personas.fleet.email }),
    await statusOf({ rooms: [] }),
    await statusOf({ email: 'nobody@example.com' }),
  ]).toEqual([409, 400, 404]);
});
