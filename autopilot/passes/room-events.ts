// A pass's mute or mix is a short event. The controller sends it, and puts the room back at its end.
import { randomBytes } from 'node:crypto';
import type { Player } from '../../src/domain/players/player';
import { isSameValue, valueIn } from '../../src/domain/schedules/plan';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { mixIn } from '../../src/domain/schedules/planned-mix';
import { wantedAt } from '../../src/domain/schedules/planner';
import { DAILY } from '../../src/domain/playback/mix';
import { asFailure } from '../../src/domain/shared/failure';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { passEventsOver } from '../app/pass-events';
import { Refusal } from '../refusal';
import { passEvent, passIdIn } from '../rules/pass-event';
import { checkinMsOf } from '../rules/situation';
import { TELLING_AFTER_MS } from '../rules/verdict';
import type { Storage } from '../storage/storage';
import { passRunIn } from './list-rooms';
import { problemText } from './pass-calls';
import type { PassRequest } from './pass-gate';
import { factsOf, passRoom, steerableRoom } from './steerable-room';

type Kind = 'mute' | 'mix';

interface Start {
  sound: { muted: true } | { mix: string };
  minutes: number;
}

/**
 * Whose plans set this now. Their links take the room back at the event's end, and so must know of
 * it. A mute concerns the volume too, since some players stay at zero after one.
 */
async function authorsBeneath({ plans }: Storage, runs: Occurrence[], kind: Kind, nowMs: number) {
  const ids = runs.flatMap(({ planId, sound, fromMs, toMs }) => {
    const isSet = valueIn(sound, kind) !== undefined || (kind === 'mute' && !!sound.volume);
    return isSet && fromMs <= nowMs && nowMs < toMs ? planId : [];
  });
  return (await plans.byIds([...new Set(ids)])).map(({ author }) => author);
}

/** Ends the one that any pass has running, and may start another. A room has one of each kind at most. */
async function replaceEvent(
  request: PassRequest,
  [player, report]: [string, Player],
  kind: Kind,
  start?: Start,
) {
  const { pass, link, rooms, clock } = request;
  await request.storage.edit(async (storage) => {
    const nowMs = clock.now();
    const { runs } = await factsOf({ storage, clock }, report);
    const authors = await authorsBeneath(storage, runs, kind, nowMs);
    for (const { plan } of await passEventsOver(storage, [player], kind, nowMs))
      await storage.plans.remove(plan.id);
    if (start) {
      const { sound, minutes } = start;
      const plan = passEvent(pass, player, sound, [nowMs, nowMs + minutes * MINUTE_MS], {
        timeZone: link.timeZone,
        serial: randomBytes(6).toString('hex'),
      });
      await storage.plans.put({ plan, author: link.userId, revision: 1, savedAtMs: nowMs });
    }
    await storage.links.wake([...new Set([...authors, ...(start ? [link.userId] : [])])]);
  });
  rooms.forgetFacts(player);
}

/**
 * Read afresh, since another maker's pass may just have started or ended one. A room that has no
 * such event costs no load of its plans, and gives none.
 */
async function runsWithPass(request: PassRequest, [player, report]: [string, Player], kind: Kind) {
  const events = await passEventsOver(request.storage, [player], kind, request.clock.now());
  return events.length ? (await factsOf(request, report)).runs : [];
}

/** Also by a manager's or a plan's command that is too new for this report to show. */
async function isMuted({ storage }: PassRequest, [player, report]: [string, Player]) {
  if (report.muted) return true;
  const recent = await storage.changes.after([player], checkinMsOf(report) - TELLING_AFTER_MS);
  return recent.find(({ kind, by }) => kind === 'mute' && by)?.value === true;
}

export async function mute(request: PassRequest, player: string, minutes: number) {
  const { rooms, link, clock } = request;
  const report = await steerableRoom(request, player, { needsVolume: true });
  // The end of this mute must not undo somebody else's.
  const isOwn = passRunIn(
    await runsWithPass(request, [player, report], 'mute'),
    'mute',
    clock.now(),
  );
  if (!isOwn && (await isMuted(request, [player, report])))
    throw new Refusal('conflict', 'This room is muted already.');
  await rooms.calls.admit(link, player, { isEvent: true });
  await replaceEvent(request, [player, report], 'mute', { sound: { muted: true }, minutes });
}

/** An end is never refused for the budget: its start has paid for it. */
export async function unmute(request: PassRequest, player: string) {
  const report = await passRoom(request, player);
  const runs = await runsWithPass(request, [player, report], 'mute');
  const nowMs = request.clock.now();
  const planned = runs.filter(({ planId }) => !passIdIn(planId));
  const isOwn = !!passRunIn(runs, 'mute', nowMs);
  if (isOwn ? wantedAt(planned, 'mute', nowMs)?.value === true : report.muted)
    throw new Refusal('forbidden', 'Only your manager can unmute this room now.');
  if (isOwn) await replaceEvent(request, [player, report], 'mute');
}

async function requireMixIn({ rooms, link }: PassRequest, report: Player, name: string) {
  if (isSameValue(name, DAILY.name)) return;
  if (!rooms.mixes.of(report, name, undefined))
    await rooms.calls
      .ask(link, async () => {
        const { failures, setback } = await rooms.mixes.read([report]);
        const failure = setback ?? failures.get(report.zoneId);
        if (failure) throw failure;
      })
      .catch((error: unknown) => {
        throw new Refusal('unavailable', problemText(asFailure(error)));
      });
  if (!mixIn(rooms.mixes.of(report, name, undefined) ?? [], name, undefined))
    throw new Refusal('invalid', `This room has no mix called “${name}”. Ask your manager.`, {
      field: 'mix',
    });
}

export async function playMix(request: PassRequest, player: string, name: string, minutes: number) {
  const report = await steerableRoom(request, player);
  const mix = request.pass.mixes.find((one) => isSameValue(one, name));
  if (!mix) throw new Refusal('forbidden', 'This pass does not allow that mix.', { field: 'mix' });
  await request.rooms.calls.admit(request.link, player, { isEvent: true });
  await requireMixIn(request, report, mix);
  await replaceEvent(request, [player, report], 'mix', { sound: { mix }, minutes });
}

export async function endMix(request: PassRequest, player: string) {
  const report = await passRoom(request, player);
  if (passRunIn(await runsWithPass(request, [player, report], 'mix'), 'mix', request.clock.now()))
    await replaceEvent(request, [player, report], 'mix');
}
