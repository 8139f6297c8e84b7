import { expect, it } from 'vitest';
import { chainRig, ONE, openDaily, TWO } from '../testing/chain';

const [SELLERS, REGIONS, BUYERS] = ['09:00', '05:00', '11:00'].map((at) => openDaily(at, '21:00'));

/** Store 1 has its seller's default, and Store 2 the hours of a region. */
async function forSale() {
  const rig = await chainRig();
  const [seller, buyer] = [rig.lead, rig.user()];
  await seller.link();
  await buyer.link();
  const east = await seller.ok('POST /groups', { name: 'East', players: [TWO] });
  const dates = [{ date: '2027-03-01' }];
  await seller.ok('PUT /hours', { everyone: true, timeZone: 'UTC', week: SELLERS, dates });
  await seller.ok('PUT /hours', { group: east.id, timeZone: 'Asia/Tokyo', week: REGIONS });
  await rig.runUntil('Mon 00:02');
  return {
    ...rig,
    seller,
    buyer,
    async sellTo(persona, time) {
      for (const player of [ONE, TWO]) rig.handOver(player, persona);
      await rig.runUntil(time);
    },
    async hoursSeenBy(user) {
      const { stores } = await user.ok('GET /hours');
      return [ONE, TWO].map((player) => {
        const { timeZone, week, dates } = stores.find(({ players }) => players.includes(player));
        return [timeZone, week, dates.length];
      });
    },
  };
}

const AS_SOLD = [
  ['UTC', SELLERS, 1],
  ['Asia/Tokyo', REGIONS, 1],
];
const AS_BOUGHT = [
  ['UTC', BUYERS, 0],
  ['Asia/Tokyo', BUYERS, 0],
];

it.each([
  ['its seller’s list is read first', ({ seller }) => seller.ok('GET /hours')],
  ['its buyer’s list is read first', ({ buyer }) => buyer.ok('GET /hours')],
  ['its seller has turned Autopilot off', () => {}, ({ seller }) => seller.ok('DELETE /link')],
])('gives a store its buyer’s default when %s', async (_, after, before = () => {}) => {
  const rig = await forSale();
  await rig.buyer.ok('PUT /hours', { everyone: true, week: BUYERS });
  await before(rig);
  await rig.runUntil('Mon 00:14');
  await rig.sellTo('manager', 'Mon 00:14');
  await after(rig);
  await rig.runUntil('Mon 00:40');
  expect(await rig.hoursSeenBy(rig.buyer)).toEqual(AS_BOUGHT);
});

it('keeps a store’s hours until its buyer sets a default', async () => {
  const { buyer, sellTo, hoursSeenBy } = await forSale();
  await sellTo('manager', 'Mon 00:20');
  expect(await hoursSeenBy(buyer)).toEqual(AS_SOLD);
  await buyer.ok('PUT /hours', { everyone: true, week: BUYERS, dates: [] });
  expect(await hoursSeenBy(buyer)).toEqual(AS_BOUGHT);
});

it('gives a store its old hours when a sale is undone', async () => {
  const { buyer, seller, sellTo, hoursSeenBy } = await forSale();
  await buyer.ok('PUT /hours', { everyone: true, week: BUYERS });
  await sellTo('manager', 'Mon 00:20');
  expect(await hoursSeenBy(buyer)).toEqual(AS_BOUGHT);
  await sellTo('fleet', 'Mon 00:40');
  expect(await hoursSeenBy(seller)).toEqual(AS_SOLD);
});

it('changes nothing when a colleague joins', async () => {
  const { linkedColleague, runUntil, seller, hoursSeenBy } = await forSale();
  await linkedColleague([ONE, TWO]);
  await runUntil('Mon 00:20');
  expect(await hoursSeenBy(seller)).toEqual(AS_SOLD);
});
