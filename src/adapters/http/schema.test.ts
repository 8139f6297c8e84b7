import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { useMock } from '../../../mock-api/testing/harness';
import { holdsForAll } from '../../testing/properties';
import { userReply } from '../account/account-replies';
import { documentListReply } from '../documents/http-documents-api';
import { storesReply } from '../franchise/http-franchise-api';
import { locationZonesReply } from '../locations/http-locations-api';
import { mixesReply } from '../playback/mix-replies';
import { playersReply } from '../players/player-replies';
import {
  samplePlaylistsReply,
  sampleTracksReply,
  sampleVotesReply,
} from '../samples/sample-replies';
import { reasonsReply, zoneVotesReply } from '../votes/vote-replies';
import { whatsOnListReply } from '../whats-on/http-whats-on-api';
import { parseReply } from './schema';

const mock = useMock();

const idsOf = ({ rows }) => rows.map(({ id }) => id);
const PLAYER_IDENTITY = /^(playerTypeId|locationZonePlayerId|contactId)$/;
const playersOf = ({ rows }) => rows.map(({ typeId, foreignId }) => [typeId, foreignId]);
const votedOn = ({ votes }) => [...votes.keys()];

/** A read, its schema, its rows in the reply, their identities' names, and what must stay. */
const READS = [
  ['/user', userReply, (body) => [body], /^id$/, ({ id }) => id],
  ['/v3/player', playersReply, ({ data }) => data.players, PLAYER_IDENTITY, playersOf],
  ['/v3/player/first', playersReply, ({ data }) => [data.players], PLAYER_IDENTITY, playersOf],
  [
    '/v3/player/1/101',
    playersReply,
    ({ data: { players } }) => [players.currentTrack, ...players.lastFive],
    /^$/,
    ({ rows: [{ track, lastFive }] }) => [track !== null, lastFive.length],
  ],
  [
    '/location_zone',
    locationZonesReply,
    (body) => [...body.locations, ...body.location_zones],
    /^(location_)?id$/,
    ({ locations, zones }) => [idsOf(locations), idsOf(zones)],
  ],
  ['/location?include_associated=1', storesReply, ({ data }) => data.locations, /^id$/, idsOf],
  ['/custom_lists/location_zone/7001', mixesReply, ({ data }) => data, /^id$/, idsOf],
  [
    '/vote/reasons',
    reasonsReply,
    (body) => [...body.positive, ...body.negative],
    /^vote_reason_id$/,
    ({ love, leave }) => [idsOf(love), idsOf(leave)],
  ],
  [
    '/v3/votes/zone/7001?trackCode[]=TRK50001',
    zoneVotesReply,
    ({ data }) => Object.values(data.votes),
    /^$/,
    votedOn,
  ],
  ['/sample_playlists', samplePlaylistsReply, ({ data }) => data, /^id$/, idsOf],
  [
    '/sample_playlists/weekend-soul',
    sampleVotesReply,
    ({ data }) => Object.values(data.votes),
    /^$/,
    votedOn,
  ],
  [
    '/../__mock/playlists/weekend-soul.json',
    sampleTracksReply,
    (body) => body,
    /^file$/,
    ({ rows }) => rows.map(({ file }) => file),
  ],
  ['/document', documentListReply, ({ data }) => data.documents, /^id$/, idsOf],
  ['/whats_on', whatsOnListReply, ({ data }) => data.items, /^id$/, idsOf],
];

/** Every field of a row, however deep, as its holder and its name. */
const fieldsIn = (holder) =>
  Object.entries(holder).flatMap(([name, value]) => [
    [holder, name],
    ...(value && typeof value === 'object' ? fieldsIn(value) : []),
  ]);

const anyValue = fc.oneof(
  fc.constantFrom(null, false, true, 0, 3, '', 'x', [], {}),
  fc.jsonValue(),
);

it.each(READS)(
  'keeps every row of %s, whatever any one field but an identity holds',
  async (path, schema, rowsIn, identity, essenceOf) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const manager = await mock.signIn();
    for (const station_code of ['STN7001', 'weekend-soul']) {
      const vote = { station_code, track_code: 'TRK50001', override_vote_type: 'positive' };
      await manager.data('POST /station/vote', vote);
    }
    const { body } = await manager.send(`GET ${path}`);
    const recorded = essenceOf(parseReply(schema, body));
    const fields = rowsIn(body)
      .flatMap(fieldsIn)
      .filter(([, name]) => !identity.test(name));

    holdsForAll(
      fc.property(fc.nat(fields.length - 1), anyValue, (index, value) => {
        const [holder, name] = fields[index];
        const before = holder[name];
        holder[name] = value;
        try {
          expect(essenceOf(parseReply(schema, body)), name).toEqual(recorded);
        } finally {
          holder[name] = before;
        }
      }),
      400,
    );
  },
);
