import { beforeEach, expect, it, vi } from 'vitest';
import { LocationsApi } from '../../ports/locations-api';
import { PlayersApi } from '../../ports/players-api';
import { clientFor, json } from '../../testing/canned-replies';

const LIST = 'https://api.test/v/v3/player';
const DATED = { Date: 'Fri, 15 Jan 2027 08:00:00 GMT' };
const row = (id) => ({ playerTypeId: 1, locationZonePlayerId: id });
const pageIn = (url) => Number(new URL(url).searchParams.get('page') ?? 1);
const after = (page, base = LIST) => (page < 3 ? `${base}?page=${page + 1}` : null);

async function readPlayers(bodyOf) {
  const client = clientFor((url) => json(bodyOf(pageIn(url)), 200, DATED));
  const { value, failure } = await client.start(client.root.get(PlayersApi).all());
  const ids = value?.rows.map(({ foreignId }) => foreignId).join();
  return { ...value, ids, failure, urls: client.requests.map(({ url }) => url) };
}

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

it.each([
  (page) => ({ data: { players: [row(page)] }, meta: { current_page: page, last_page: 3 } }),
  (page) => ({ data: { players: [row(page)], meta: { last_page: '3' } } }),
  (page) => ({ data: { players: [row(page)] }, links: { next: after(page) } }),
  (page) => ({ data: { players: { data: [row(page)], next_page_url: after(page) } } }),
  (page) => ({ data: [row(page)], next_page_url: after(page, '') }),
])('reads a paged list to its end (%#)', async (bodyOf) => {
  expect(await readPlayers(bodyOf)).toMatchObject({
    ids: '1,2,3',
    isCut: false,
    urls: [LIST, `${LIST}?page=2`, `${LIST}?page=3`],
  });
});

it('asks the API base for a page that is linked under another name, as behind a proxy', async () => {
  const { ids, urls } = await readPlayers((page) => ({
    data: [row(page)],
    next_page_url: after(page, 'http://inner.test/v3/player'),
  }));
  expect([ids, urls.at(-1)]).toEqual(['1,2,3', `${LIST}?page=3`]);
});

it.each([
  ['leads elsewhere', 'https://other.test/rest.json', 1],
  ['goes round', `${LIST}?page=2`, 2],
])('says that the list is cut where its link %s', async (_, next, calls) => {
  const { isCut, urls } = await readPlayers(() => ({ data: [row(1)], links: { next } }));
  expect([isCut, urls.length]).toEqual([true, calls]);
});

it.each([
  [5, false],
  [6, true],
])('stops at 5,000 rows of %s pages, and is then cut: %s', async (last_page, isCut) => {
  const listing = await readPlayers((page) => ({
    data: Array.from({ length: 1000 }, (_, index) => row(page * 1000 + index)),
    meta: { last_page },
  }));
  expect([listing.rows.length, listing.isCut]).toEqual([5000, isCut]);
});

it('counts a repeated row once, and each row without an identity', async () => {
  const pages = [[row(1), row(1), {}], [{ volume: 5 }], [row(2), row(1)]];
  expect(
    await readPlayers((page) => ({ data: pages[page - 1], meta: { last_page: 3 } })),
  ).toMatchObject({ ids: '1,2', unreadable: 2 });
});

it('does not pass off an unreadable list as an empty one', async () => {
  expect((await readPlayers(() => ({ data: { players: [{}] } }))).failure.kind).toBe('bad-reply');
});

it('does not pass off the first page as all when a later one fails', async () => {
  const { failure } = await readPlayers((page) =>
    page === 1 ? { data: [row(1)], meta: { last_page: 2 } } : { error: 1 },
  );
  expect(failure.kind).toBe('refused');
});

it('waits out a rate limit in mid-list, since starting over would meet it again', async () => {
  const page = (id) => () => json({ data: [row(id)], meta: { last_page: 2 } }, 200, DATED);
  const { root, start, pass } = clientFor(
    page(1),
    () => json({}, 429, { 'Retry-After': '58' }),
    page(2),
  );
  const outcome = await start(root.get(PlayersApi).all());
  await pass(58_000);
  expect(outcome.value.rows).toHaveLength(2);
});

it('matches zones to locations across pages, and counts a zone that has none', async () => {
  const zone = (id, location_id) => ({ id, location_id });
  const { root, start } = clientFor(
    () => json({ locations: [{ id: 1 }], location_zones: [zone(7, 2)], last_page: 2 }),
    () => json({ locations: [{ id: 2 }], location_zones: [zone(7, 2), zone(8, null)] }),
  );
  expect((await start(root.get(LocationsApi).all())).value).toMatchObject({
    rows: [{ zones: [] }, { zones: [{ id: '7' }] }],
    unreadable: 1,
  });
});
