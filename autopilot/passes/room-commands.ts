// What a pass sends to the API itself: a volume and a skip.
import { firstValueFrom, type Observable } from 'rxjs';
import type { LoggedChange } from '../../src/contract/autopilot/changes';
import { PASS_LIMITS } from '../../src/domain/passes/pass';
import { stepsFor } from '../../src/domain/playback/volume';
import { volumeWithin } from '../../src/domain/playback/volume-range';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { rangeAt } from '../../src/domain/schedules/planner';
import { asFailure, mayHaveArrived } from '../../src/domain/shared/failure';
import { HOUR_MS } from '../../src/domain/shared/time-units';
import type { PlaybackApi } from '../../src/ports/playback-api';
import { logChangesByHand } from '../app/log-changes';
import { Refusal } from '../refusal';
import { sharedRange } from '../rules/pass-range';
import { problemText } from './pass-calls';
import type { PassRequest } from './pass-gate';
import { factsOf, steerableRoom } from './steerable-room';

/** A 429 is not waited out, since a command that comes late is worse than none. */
const AT_ONCE = { pacedByCaller: true };

const authorOf = ({ pass }: PassRequest) =>
  ({ source: 'pass', by: pass.name, pass: pass.id }) as const;

/** Gives the refusal to answer with, if the API has not accepted it. */
async function send({ rooms, link }: PassRequest, call: (api: PlaybackApi) => Observable<void>) {
  try {
    await rooms.calls.ask(link, ({ playback }) => firstValueFrom(call(playback)));
    return { mayBeDone: true };
  } catch (error) {
    const failure = asFailure(error);
    const mayBeDone = mayHaveArrived(failure);
    const message = problemText(failure) + (mayBeDone ? ' The change may still arrive.' : '');
    const kind = failure.kind === 'rate-limited' ? 'too-often' : 'unavailable';
    return { mayBeDone, refusal: new Refusal(kind, message) };
  }
}

export async function setVolume(request: PassRequest, player: string, volume: number) {
  const { pass, link, rooms, config, clock } = request;
  const report = await steerableRoom(request, player, { needsVolume: true });
  const [cached] = await rooms.factsFor(link, [report]);
  function requireInRange(runs = cached?.runs ?? []) {
    const range = sharedRange(pass.volumeRange, rangeAt(runs, clock.now()));
    const refuse = (message: string) => new Refusal('forbidden', message, { field: 'volume' });
    if (range === 'none') throw refuse('This pass cannot change the volume now. Ask your manager.');
    if (
      range &&
      volumeWithin(range, volume, stepsFor(report.model, config.volumeTables)) !== volume
    )
      throw refuse(
        `Your manager allows ${volume > range.max ? `up to ${range.max}` : `no less than ${range.min}`}%.`,
      );
  }
  // First by what is remembered, so that a refusal costs neither the share nor a load of the plans.
  requireInRange();
  if (report.muted) throw new Refusal('conflict', 'This room is muted, so its volume stays.');
  await rooms.calls.admit(link, player);
  requireInRange((await factsOf(request, report)).runs);

  const { mayBeDone, refusal } = await send(request, (api) =>
    api.send(report, { kind: 'volume', percent: volume }, AT_ONCE),
  );
  if (mayBeDone)
    await logChangesByHand(request, [{ player, kind: 'volume', value: volume }], {
      ...authorOf(request),
      ...(refusal && { isUnsure: true }),
    });
  if (refusal) throw refusal;
}

export async function skipTrack(request: PassRequest, player: string, wanted?: string) {
  const { link, rooms, storage, clock } = request;
  const report = await steerableRoom(request, player);
  if (!report.canSkip) throw new Refusal('forbidden', 'Tracks cannot be skipped in this room.');
  const { id: trackId, title = '' } = report.track ?? {};
  if (!trackId) throw new Refusal('conflict', 'No track is playing that could be skipped.');
  // Two phones may press at once, and the second must not skip the next track.
  const playing = `${trackId} ${report.track?.startedAtS}`;
  const requireUnskipped = () => {
    if (wanted && (wanted !== trackId || rooms.skipped.get(player) === playing))
      throw new Refusal('conflict', 'That track has ended or has been skipped already.');
  };
  requireUnskipped();
  await rooms.calls.admit(link, player);

  // Logged before it is sent, since the log is also what counts the skips.
  const line: LoggedChange = {
    player,
    kind: 'skip',
    value: title,
    at: isoOf(clock.now()),
    ...authorOf(request),
  };
  const [logged] = await storage.edit(async ({ changes }) => {
    requireUnskipped();
    const skips = (await changes.skipsAfter([player], clock.now() - HOUR_MS)).get(player) ?? 0;
    if (skips >= PASS_LIMITS.skipsAnHour)
      throw new Refusal(
        'too-often',
        `Passes can skip ${PASS_LIMITS.skipsAnHour} tracks an hour in a room, and those are used up.`,
      );
    rooms.skipped.set(player, playing);
    return changes.add([{ ...line, isUnsure: true }]);
  });
  const { mayBeDone, refusal } = await send(request, (api) => api.skip(report, trackId, AT_ONCE));
  if (!mayBeDone) rooms.skipped.delete(player);
  if (logged && !(refusal && mayBeDone))
    await storage.edit(async ({ changes }) => {
      await changes.remove(logged);
      if (!refusal) await changes.add([line]);
    });
  rooms.forgetFacts(player);
  if (refusal) throw refusal;
}
