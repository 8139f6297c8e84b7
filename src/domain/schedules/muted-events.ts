import { canTake } from '../playback/command';
import type { Player } from '../players/player';
import { MINUTE_MS } from '../shared/time-units';
import { playersBy, type AlikeRooms } from './alike-rooms';
import { usesHours } from './hours-checks';
import type { RoomFacts } from './occurrences';
import { setsValue, soundsOf, type DatedEvent, type Plan } from './plan';
import { remembered } from './remembered';
import { runsInRoom, winningSchedule } from './room-runs';
import { openingsOn, type StoreHours } from './store-hours';
import { wallMsAt } from './time-zone';
import { DAY_MINUTES, wallMinuteOf, type WallSpan } from './wall-time';

// All of this is on the store's wall, so that stores in different zones share their answers.

const WEEK_MINUTES = 7 * DAY_MINUTES;

const mutes = (plan: Plan) => soundsOf(plan).some(({ muted }) => muted);
const setsMute = (plan: Plan) => soundsOf(plan).some(({ muted }) => muted !== undefined);

/** It is meant to be heard, and leaves the mute to other plans. */
const isExposed = (plan: Plan): plan is DatedEvent =>
  plan.kind === 'event' &&
  !plan.keeps &&
  plan.muted === undefined &&
  soundsOf(plan).some(setsValue);

/** The midnights of a store's dated exceptions, in the years of an event. */
function datesDuring({ start, end }: DatedEvent, hours: StoreHours): number[] {
  const first = parseInt(start);
  const years = Array.from({ length: parseInt(end) - first + 1 }, (_, index) => first + index);
  return hours.dates
    .flatMap(({ date, yearly }) => (yearly ? years.map((year) => year + date.slice(4)) : date))
    .map((date) => wallMinuteOf(`${date}T00:00`));
}

/** All of a store's hours that count during these spans, as text. */
function hoursDuring(hours: StoreHours | undefined, spans: WallSpan[]): string {
  let text = '';
  for (const [from, to] of spans)
    for (let day = Math.floor(from / DAY_MINUTES) - 1; day <= to / DAY_MINUTES + 1; day++)
      text += `${openingsOn(hours, day)?.map(([a, b]) => `${a - from} ${b - from}`)};`;
  return text;
}

/** Each event that this plan mutes, or the plan itself where another mutes it, with the rooms. */
export function mutedEvents(
  plan: Plan,
  rooms: AlikeRooms[],
  nowMs: number,
): Map<DatedEvent, Player[]> {
  const nowIn = remembered((zone: string) => Math.floor(wallMsAt(nowMs, zone) / MINUTE_MS));
  const [isMuting, isSetting] = [remembered(mutes), remembered(setsMute)];

  /** Whether it is muted in a room that has these plans. */
  function testOf(event: DatedEvent, plans: Plan[]): (facts: RoomFacts) => boolean {
    const [start, end] = [wallMinuteOf(event.start), wallMinuteOf(event.end)];
    const byWeek = plans.some(usesHours);
    const edges = plans.flatMap((one) =>
      one.kind === 'event' ? [one.start, one.end].map(wallMinuteOf) : [],
    );

    function isMutedIn(facts: RoomFacts, [from, to]: WallSpan): boolean {
      const [fromMs, toMs] = [from * MINUTE_MS, to * MINUTE_MS];
      const runs = runsInRoom(plans, { ...facts, timeZone: 'UTC' }, fromMs, toMs).filter(
        ({ sound }) => sound.muted !== undefined,
      );
      return [fromMs, ...runs.flatMap((run) => [run.fromMs, run.toMs])]
        .filter((ms) => fromMs <= ms && ms < toMs)
        .map((ms) => runs.find((run) => run.fromMs <= ms && ms < run.toMs))
        .some(
          (run) =>
            run?.sound.muted && (event === plan ? run.planId !== plan.id : run.planId === plan.id),
        );
    }
    const isMuted = remembered(
      ([facts, spans]: [RoomFacts, WallSpan[]]) => spans.some((span) => isMutedIn(facts, span)),
      ([{ room, hours }, spans]) => `${room} ${spans} ${byWeek && hoursDuring(hours, spans)}`,
    );

    return (facts) => {
      const from = Math.max(start, nowIn(facts.timeZone));
      const isLong = byWeek && end - from > WEEK_MINUTES;
      const dates = isLong && facts.hours ? datesDuring(event, facts.hours) : [];
      // Blocks and hours repeat, so a week from each change shows all there is.
      const spans = [...new Set([from, ...edges, ...dates])]
        .filter((minute) => from <= minute && minute < end)
        .map((minute): WallSpan => [minute, Math.min(minute + WEEK_MINUTES, end)]);
      return isMuted([facts, spans]);
    };
  }

  const sharedTest = remembered(
    ([event, plans]: [DatedEvent, Plan[]]) => testOf(event, plans),
    ([event, plans]) => [event, ...plans].map(({ id }) => id).join(),
  );
  const testsOf = remembered((plans: Plan[]) => {
    const schedule = winningSchedule(plans);
    const setters = plans
      .filter((one) => one.kind === 'event' || one === schedule)
      .filter(isSetting);
    const events = (isMuting(plan) && setters.includes(plan) ? plans : [plan]).filter(isExposed);
    return events.flatMap((event) => {
      const near = setters.filter(
        (one) => one.kind === 'schedule' || (one.start < event.end && event.start < one.end),
      );
      return near.some(isMuting) ? { event, isMuted: sharedTest([event, near]) } : [];
    });
  });

  const mutable = rooms
    .map((alike) => ({ ...alike, players: alike.players.filter((one) => canTake('mute', one)) }))
    .filter(({ players }) => players.length);
  return playersBy(mutable, ({ plans, facts }) =>
    testsOf(plans).flatMap(({ event, isMuted }) => (isMuted(facts) ? event : [])),
  );
}
