import * as v from 'valibot';
import { userReply } from '../../src/adapters/account/account-replies';
import { epochS, number, webAddress } from '../../src/adapters/http/schema';
import { locationZonesReply } from '../../src/adapters/locations/http-locations-api';
import { mixesReply } from '../../src/adapters/playback/mix-replies';
import { playersReply } from '../../src/adapters/players/player-replies';
import { reasonsReply, zoneVotesReply } from '../../src/adapters/votes/vote-replies';
import { keyed, present, type Fields } from './fields';
import type { Inspection } from './inspection';

/** The year 5138 in seconds, and 1973 in milliseconds. */
const LATEST_EPOCH_S = 1e11;

const seconds = v.pipe(
  epochS,
  v.check((time) => time < LATEST_EPOCH_S, 'expected seconds, not milliseconds'),
);

const VOTE = present('vote voteReasonId comment');
const REASON = present('name vote_reason_id');

const TRACK: Fields = {
  ...present('id code title'),
  duration: number,
  playingAt: seconds,
  artist: present('name'),
  recordLabel: present('name'),
  album: { name: true, cover: webAddress },
  votes: VOTE,
};

const PLAYER: Fields = {
  ...present(`esTitle locationZoneId contactId locationZonePlayerId storeNumber playerTypeId
    playerType volume currentPlaylistName currentCustomListId playerId canShuffle canSkip canVote
    clientDidSetMuted isShutdown locationId locationName locationZoneName startupDate
    demoSignupStatusId updatedAt version stationCode`),
  lastCheckin: seconds,
  networkConfig: present('model'),
  currentTrack: TRACK,
};
const ONE_PLAYER: [Fields] = [{ ...PLAYER, lastFive: [TRACK] }];

const USER: Fields = {
  ...present(`id email first_name last_name force_password_reset has_samples has_documents
    isJimmyJohns`),
  service_options: [present('service_option_id service_option_type_id service_option_name')],
  demo_signup_zones: [present('location_id demo_signup_status_id')],
};

export async function readAccount(inspection: Inspection) {
  const user = await inspection.read({
    call: 'GET /user',
    schema: userReply,
    under: 'user',
    fields: USER,
  });
  const places = await inspection.read({
    call: 'GET /location_zone',
    schema: locationZonesReply,
    fields: { locations: [present('id name')], location_zones: [present('id name location_id')] },
  });
  return { user, locationId: places?.locations.rows[0]?.id, zoneId: places?.zones.rows[0]?.id };
}

export type Account = Awaited<ReturnType<typeof readAccount>>;

/** Gives the list's players. */
export async function readPlayers(inspection: Inspection) {
  const reply = { schema: playersReply, under: 'players' };
  const first = await inspection.read({
    call: 'GET /v3/player/first',
    ...reply,
    fields: ONE_PLAYER,
  });
  const all = await inspection.read({
    call: 'GET /v3/player',
    ...reply,
    fields: [PLAYER],
  });
  const players = [...(first?.rows ?? []), ...(all?.rows ?? [])];
  const player = players.find(({ track }) => track) ?? players[0];
  const tracks = player?.track ? [player.track, ...player.lastFive] : [];

  await inspection.read({
    call: 'GET /v3/player/{playerTypeId}/{foreignId}',
    ids: [player?.typeId, player?.foreignId],
    needs: 'a player',
    ...reply,
    fields: ONE_PLAYER,
  });
  await inspection.read({
    call: 'GET /v3/votes/zone/{zoneId}',
    ids: [tracks.length ? player?.zoneId : null],
    query: { trackCode: tracks.map(({ code }) => code) },
    needs: 'a player that is playing',
    schema: zoneVotesReply,
    fields: { votes: keyed(VOTE) },
  });
  await inspection.read({
    call: 'GET /custom_lists/location_zone/{zoneId}',
    ids: [player?.zoneId],
    needs: 'a player',
    schema: mixesReply,
    fields: [present('id name duration user_can_shuffle shuffle loop_forever')],
  });
  await inspection.read({
    call: 'GET /vote/reasons',
    schema: reasonsReply,
    fields: { positive: [REASON], negative: [REASON] },
  });
  return all?.rows ?? [];
}
