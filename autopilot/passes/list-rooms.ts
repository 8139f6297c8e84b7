import type { PassRoom, PassRooms } from '../../src/contract/autopilot/rooms';
import { PASS_LIMITS } from '../../src/domain/passes/pass';
import { mixLabel } from '../../src/domain/playback/mix';
import {
  audibleTrack,
  isInstalled,
  isSteerable,
  playerKey,
  playerState,
  type Player,
} from '../../src/domain/players/player';
import { roomNameOf, storeNameOf } from '../../src/domain/players/room-name';
import { isoOf } from '../../src/domain/schedules/autopilot';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { valueIn } from '../../src/domain/schedules/plan';
import { rangeAt } from '../../src/domain/schedules/planner';
import { compareNaturally } from '../../src/domain/shared/text';
import { inChunks } from '../chunks';
import { Refusal } from '../refusal';
import { passIdIn } from '../rules/pass-event';
import { sharedRange } from '../rules/pass-range';
import { problemText } from './pass-calls';
import type { PassRequest } from './pass-gate';
import type { RoomFacts } from './room-facts';

/** The mute or the mix that any pass has running in a room, unless a manager has made it their own. */
export const passRunIn = (runs: Occurrence[], kind: 'mute' | 'mix', nowMs: number) =>
  runs.find(
    ({ planId, sound, toMs }) =>
      passIdIn(planId) && !sound.keeps && nowMs < toMs && valueIn(sound, kind) !== undefined,
  );

/** The rooms as they were last read. It refuses if there is nothing to show yet. */
export async function readRooms({ rooms, link }: PassRequest, players: string[]) {
  const { readings, failure } = await rooms.readings.of(link, players);
  const problem = failure ? problemText(failure) : null;
  if (players.length && !readings.some(Boolean))
    throw new Refusal(
      'unavailable',
      problem ?? 'The music service is busy. Try again in a minute.',
    );
  const read = readings.flatMap((one) => (one?.report ? { ...one, report: one.report } : []));
  return { read, problem };
}

function trackOf(report: Player): PassRoom['track'] {
  const track = audibleTrack(report);
  if (!track) return null;
  const { id, title, artist, album, cover, durationS, startedAtS } = track;
  // From the API's clock to ours.
  const startedAt =
    startedAtS === null
      ? null
      : isoOf(report.receivedAtMs + (startedAtS - report.reportedAtS) * 1000);
  return { id, title, artist, album, cover, durationS, startedAt };
}

function roomOf(
  { pass, may, clock }: PassRequest,
  { report, askedAtMs }: { report: Player; askedAtMs: number },
  { runs, skips }: RoomFacts = { runs: [], skips: 0 },
): PassRoom {
  const nowMs = clock.now();
  const range = sharedRange(pass.volumeRange, rangeAt(runs, nowMs));
  const can = {
    volume: isInstalled(report.typeId) && range !== 'none',
    mute: isInstalled(report.typeId),
    skip: report.canSkip,
    mix: report.zoneId !== null,
    read: true,
  };
  function endOf(kind: 'mute' | 'mix') {
    const run = passRunIn(runs, kind, nowMs);
    return run ? isoOf(run.toMs) : null;
  }
  return {
    player: playerKey(report),
    name: roomNameOf(report),
    store: storeNameOf(report),
    model: report.model,
    state: isSteerable(report) ? 'online' : playerState(report),
    volume: report.volume,
    muted: report.muted,
    mix: mixLabel(report),
    track: trackOf(report),
    may: may.filter((action) => can[action]),
    range: range === 'none' ? null : range,
    mutedUntil: endOf('mute'),
    mixUntil: endOf('mix'),
    skipsLeft: Math.max(PASS_LIMITS.skipsAnHour - skips, 0),
    readAt: isoOf(askedAtMs),
  };
}

export async function listRooms(request: PassRequest): Promise<PassRooms> {
  const { pass, may, players, rooms, link, clock } = request;
  const { read, problem } = await readRooms(request, [...players.keys()]);
  const facts = await rooms.factsFor(
    link,
    read.map(({ report }) => report),
  );
  const shown = await inChunks([...read.entries()], (some) =>
    some.map(([index, reading]) => roomOf(request, reading, facts[index])),
  );
  return {
    pass: {
      name: pass.name,
      may,
      mixes: may.includes('mix') ? pass.mixes : [],
      expiresAt: pass.endsAtMs === null ? null : isoOf(pass.endsAtMs),
    },
    rooms: shown.sort(
      (a, b) => compareNaturally(a.store, b.store) || compareNaturally(a.name, b.name),
    ),
    problem,
    now: isoOf(clock.now()),
  };
}
