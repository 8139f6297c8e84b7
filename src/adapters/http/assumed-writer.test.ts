import { firstValueFrom as first, of } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { Config } from '../../domain/shared/config';
import { Documents } from '../../services/documents/documents';
import { liveMock } from '../../testing/live-app';
import { briefReply, HttpCreativeApi } from '../creative/http-creative-api';
import { HttpDocumentsApi } from '../documents/http-documents-api';
import {
  HttpLocationDetailsApi,
  locationDetailsReply,
} from '../locations/http-location-details-api';
import { HttpWhatsOnApi, whatsOnItemReply, whatsOnListReply } from '../whats-on/http-whats-on-api';
import { AssumedWriter } from './assumed-writer';
import { HttpClient } from './http-client';
import { parseReply } from './schema';

const mock = liveMock();

async function open(Api, persona = 'manager', config = {}) {
  const { root } = await mock.signedIn(persona, config);
  return new Api(root.get(HttpClient), root.get(AssumedWriter), root.get(Config));
}

describe('a location', () => {
  it('comes back as it was saved, zeros and all', async () => {
    const api = await open(HttpLocationDetailsApi);
    const details = { ...(await first(api.read('301'))), postal: '02134', role: 'Owner' };
    await first(api.save('301', details));
    expect(await first(api.read('301'))).toEqual(details);
  });

  it('gives the server’s field errors under the form’s names', async () => {
    const api = await open(HttpLocationDetailsApi);
    const details = { ...(await first(api.read('301'))), email: 'ada', address1: '' };
    const failure = await first(api.save('301', details)).catch((error) => error);
    expect(Object.keys(failure.details.fieldErrors)).toEqual(['address1', 'email']);
  });

  it('reads numbers and nulls as text, and refuses a reply of another shape', () => {
    const read = (location) => parseReply(locationDetailsReply, { data: { location } });
    expect(read({ id: 1, postal: 97209, city: null })).toMatchObject({ postal: '97209', city: '' });
    expect(() => read({ id: 1, phone: { number: '555' } })).toThrow('bad-reply');
    expect(() => read({})).toThrow('bad-reply');
  });

  async function readFrom(body) {
    const api = await open(HttpLocationDetailsApi, 'manager', { stateIds: { 'US-MA': 22 } });
    await mock.control('POST', '/faults', { kind: 'reply', path: '/location/301', body });
    return first(api.read('301'));
  }

  it.each([[{ id: 301, name: 'Elm', street: '1 Elm St' }], [{ data: null }], [[1, 2]]])(
    'takes a reply of the shape %j for a server without the call',
    (body) => expect(readFrom(body)).rejects.toMatchObject({ kind: 'absent' }),
  );

  it('reads the nested shape of the payment call', async () => {
    const address = [{ address_1: '1 Elm St', city: 'Boston', country_id: '1', state_id: 22 }];
    const contact = [{ email: 'ada@example.com', first_name: 'Ada', last_name: 'Reyes' }];
    expect(await readFrom({ data: { id: 301, name: 'Elm', address, contact } })).toMatchObject({
      name: 'Elm',
      address1: '1 Elm St',
      city: 'Boston',
      country: 'US',
      state: 'MA',
      email: 'ada@example.com',
      firstName: 'Ada',
      lastName: 'Reyes',
    });
  });
});

describe('creative', () => {
  it.each(['', 'Jazz', 'Hip-hop\nRock, classic'])('keeps the genres %j', async (genres) => {
    const api = await open(HttpCreativeApi);
    const brief = { ...(await first(api.brief('7001'))), genres, explicit: 'allowed' };
    await first(api.saveBrief('7001', brief));
    expect(await first(api.brief('7001'))).toEqual(brief);
  });

  it('sends an emptied list of genres as empty, or a server would keep the old ones', async () => {
    const api = await open(HttpCreativeApi);
    await first(api.saveBrief('7001', { ...(await first(api.brief('7001'))), genres: '' }));
    expect((await mock.received('PUT', '/creative'))[0].fields.genres).toBe('');
  });

  it('sends and reads each of a website’s choices in the server’s words', async () => {
    const api = await open(HttpCreativeApi);
    for (const [source, position, enabled] of [
      ['same', 'left', 'on'],
      ['different', 'right', 'off'],
      ['same', 'bar', 'on'],
    ]) {
      const website = { url: 'https://a.example', notes: 'Jazz', source, position, enabled };
      await first(api.saveWebsite('7001', website));
      expect(await first(api.website('7001'))).toEqual(website);
    }
    const sent = (await mock.received('PUT', '/creative')).map(
      ({ fields }) => `${fields.music_source} ${fields.player_position} ${fields.enabled}`,
    );
    expect(sent).toEqual(['zone bottom_left 1', 'custom bottom_right 0', 'zone bottom_bar 1']);
  });

  it('reads a brief with nothing in it', () =>
    expect(parseReply(briefReply, { location_zone_id: 1, allow_explicit: true })).toMatchObject({
      genres: '',
      explicit: '1',
    }));
});

it('makes no assumed write while they are off', async () => {
  const off = { assumedWrites: false };
  const location = await open(HttpLocationDetailsApi, 'demoSignup', off);
  const creative = await open(HttpCreativeApi, 'manager', off);
  await mock.control('DELETE', '/requests');
  const writes = [
    ...['save', 'describeSoundSystem', 'requestDemo', 'skipDemo'].map((verb) =>
      location[verb]('310', {}),
    ),
    creative.saveBrief('7001', { genres: '' }),
    creative.saveWebsite('7001', {}),
  ];
  const kinds = await Promise.all(writes.map((write) => first(write).catch(({ kind }) => kind)));
  expect(kinds).toEqual(Array(6).fill('turned-off'));
  expect(await mock.control('GET', '/requests')).toEqual([]);
});

describe("What's On", () => {
  it('reads the list and an item', async () => {
    const api = await open(HttpWhatsOnApi);
    expect((await first(api.all())).rows).toHaveLength(6);
    expect((await first(api.one('2'))).paragraphs).toHaveLength(3);
  });

  it('keeps only http, https, mailto and tel links', () => {
    const safe = ['http://a.example', 'HTTPS://a.example', 'mailto:a@b.c', 'tel:5550100'];
    const others = [
      'javascript:void 0',
      ' java\nscript:void 0',
      'data:text/html,a',
      '//a.example',
      'ftp://a',
      null,
    ];
    const links = [...others, ...safe].map((url) => ({ label: 'Link', url }));
    const item = parseReply(whatsOnItemReply, { id: 1, title: 'A', links });
    expect(item.links.map(({ url }) => url)).toEqual(safe);
  });

  it('keeps a row whose picture and date are unusable', () => {
    const row = { id: 1, title: 'A', image_url: 'javascript:void 0', published_at: 'soon' };
    expect(parseReply(whatsOnListReply, [row]).rows).toMatchObject([
      { picture: null, datedS: null },
    ]);
  });
});

describe('documents', () => {
  it('fetches a file whole, with the token in a header alone', async () => {
    const documents = new Documents(await open(HttpDocumentsApi));
    const [newest] = (await first(documents.all())).rows;
    const file = await first(documents.file(newest));
    expect([file.type, file.size]).toEqual(['application/pdf', newest.bytes]);
    const [request] = await mock.received('GET', '/document/1/file');
    expect([request.query, request.headers.authorization]).toEqual([
      {},
      expect.stringMatching(/^Bearer /),
    ]);
  });

  it.each([
    ['image/png', 'image/png'],
    ['image/svg+xml', 'application/octet-stream'],
  ])('hands over an SVG that is listed as %s as %s', async (mediaType, type) => {
    const documents = new Documents({
      file: () => of(new Blob(['<svg/>'], { type: 'image/svg+xml' })),
    });
    expect((await first(documents.file({ mediaType }))).type).toBe(type);
  });
});
