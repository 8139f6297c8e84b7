import * as v from 'valibot';
import type * as Reply from '../../contract/autopilot/rooms';
import { mixIdOf, type PassReading, type PassRoom } from '../../domain/pass-page/pass-room';
import type { Player } from '../../domain/players/player';
import { NO_OPINION, type Track } from '../../domain/players/track';
import { webAddress } from '../http/schema';

const secondsOf = (time: string) => Date.parse(time) / 1000;

const trackOf = ({ startedAt, cover, ...track }: NonNullable<Reply.PassRoom['track']>): Track => ({
  ...track,
  // With the id, it tells one track from the next.
  code: track.title,
  cover: v.is(webAddress, cover) ? cover : null,
  label: '',
  startedAtS: startedAt === null ? null : secondsOf(startedAt),
  opinion: NO_OPINION,
});

/** As much of a player as now playing's rules and views need. */
function playerOf(room: Reply.PassRoom, reportedAtS: number, receivedAtMs: number): Player {
  const { player: key, name, store, model, state, volume, muted, mix, track, may } = room;
  return {
    typeId: parseInt(key),
    foreignId: key.slice(key.indexOf('-') + 1),
    zonePlayerId: key,
    title: store.endsWith(name) ? store : `${store} – ${name}`,
    locationId: null,
    locationName: store,
    zoneId: key,
    zoneName: name,
    storeNumber: '',
    model,
    version: '',
    stationCode: '',
    // A pass is not told of check-ins. A later reading is the nearest thing to one.
    lastCheckin: state === 'online' ? Math.floor(secondsOf(room.readAt)) : null,
    reportedAtS,
    receivedAtMs,
    volume,
    muted,
    shutDown: state === 'shut-down',
    demoSignupStatusId: null,
    mixId: mixIdOf(mix),
    mixName: mix,
    canShuffle: false,
    canSkip: may.includes('skip') && room.skipsLeft > 0,
    canVote: false,
    track: track && trackOf(track),
    lastFive: [],
  };
}

export function readingOf(reply: Reply.PassRooms, receivedAtMs: number): PassReading {
  const { pass, rooms, problem, now } = reply;
  const onOurClock = (time: string | null) =>
    time === null ? null : Date.parse(time) - Date.parse(now) + receivedAtMs;
  const roomOf = (room: Reply.PassRoom): PassRoom => ({
    player: playerOf(room, secondsOf(now), receivedAtMs),
    state: room.state,
    readAtS: secondsOf(room.readAt),
    name: room.name,
    store: room.store,
    may: room.may,
    range: room.range,
    mutedUntilMs: onOurClock(room.mutedUntil),
    mixUntilMs: onOurClock(room.mixUntil),
    skipsLeft: room.skipsLeft,
  });
  return {
    name: pass.name,
    mixes: pass.mixes,
    endsAtMs: onOurClock(pass.expiresAt),
    rooms: rooms.map(roomOf),
    problem,
  };
}
