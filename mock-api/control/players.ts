import * as v from 'valibot';
import { FIRST_ID, rowById } from '../data/rows';
import type { Player, Tables, Track } from '../data/tables';
import { findPlayer } from '../http/ownership';
import { found } from '../http/refusal';
import { personas } from '../personas';
import { catchUp } from '../simulator/player';
import { playerDetail } from '../simulator/player-reply';
import { play, playNext } from '../simulator/rotation';
import type { World } from '../world';
import { route } from './route';

/** Far enough past the 900 s threshold for the player to read as offline at once. */
const OFFLINE_FOR_S = 1200;

const trackSchema = v.partial(
  v.strictObject({
    title: v.string(),
    artist: v.string(),
    album: v.string(),
    recordLabel: v.string(),
    cover: v.nullable(v.string()),
    duration: v.pipe(v.number(), v.integer(), v.minValue(1)),
  }),
);

const changeSchema = v.partial(
  v.strictObject({
    online: v.boolean(),
    offlineForSeconds: v.pipe(v.number(), v.minValue(0), v.maxValue(1e9)),
    ignoresCommands: v.boolean(),
    isShutdown: v.boolean(),
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
    muted: v.boolean(),
    canSkip: v.boolean(),
    canVote: v.boolean(),
    canShuffle: v.boolean(),
    model: v.nullable(v.string()),
    demoSignupStatusId: v.nullable(v.number()),
    locationName: v.string(),
    zoneName: v.string(),
    nextTrack: v.boolean(),
    track: v.nullable(trackSchema),
  }),
);

function addTrack(tables: Tables, traits: v.InferOutput<typeof trackSchema>): Track {
  const id = FIRST_ID.track + tables.tracks.length;
  const model = rowById(tables.tracks, FIRST_ID.track);
  const track = { ...model, id, code: `TRK${id}`, style: null, ...traits };
  tables.tracks.push(track);
  return track;
}

function applyChange(world: World, player: Player, change: v.InferOutput<typeof changeSchema>) {
  const { online, offlineForSeconds, nextTrack, track, ...rest } = change;
  const { demoSignupStatusId, locationName, zoneName, ...traits } = rest;
  const { tables } = world;
  const now = world.clock.now();
  Object.assign(catchUp(tables, player, now), traits);

  if (online === false || offlineForSeconds !== undefined) {
    const lastCheckin = Math.floor(now - (offlineForSeconds ?? OFFLINE_FOR_S));
    Object.assign(player, { online: false, lastCheckin, queue: [] });
  } else if (online) {
    Object.assign(player, { online: true, isShutdown: false, lastCheckin: Math.floor(now) });
  }
  if (nextTrack) playNext(tables, player, now);
  if (track !== undefined) play(player, track && addTrack(tables, track), now);

  const zone = rowById(tables.zones, player.zoneId);
  if (demoSignupStatusId !== undefined) zone.demoSignupStatusId = demoSignupStatusId;
  if (zoneName) zone.name = zoneName;
  if (locationName) rowById(tables.locations, zone.locationId).details.name = locationName;
}

const trueState = (world: World, player: Player) => ({
  ...playerDetail(world, player),
  online: player.online,
  ignoresCommands: player.ignoresCommands,
});

export const playerRoutes = [
  route('GET /__mock/players', ({ world, request }) => {
    const email = v.parse(v.optional(v.string(), personas.manager.email), request.query.email);
    const account = found(world.accountByEmail(email));
    return world.tables.players
      .filter((player) => player.accountId === account.id)
      .map((player) => trueState(world, player));
  }),

  route('PATCH /__mock/players/:playerTypeId/:foreignId', ({ world, request }) => {
    const { playerTypeId, foreignId } = request.params;
    const find = () => findPlayer(world.tables.players, playerTypeId, foreignId);
    // An unknown id may belong to the fleet, which is only built once it is asked for.
    if (!find()) world.accountByEmail(personas.fleet.email);
    const player = found(find());
    applyChange(world, player, v.parse(changeSchema, request.body));
    return trueState(world, player);
  }),
];
