import { canTake } from '../playback/command';
import type { Player } from '../players/player';
import { MINUTE_MS } from '../shared/time-units';
import { playersBy, type AlikeRooms } from './alike-rooms';
import { blockSpanOn, isTied } from './block-times';
import { dayKeys, readsNextDay } from './day-keys';
import { usesHours } from './hours-checks';
import type { RoomFacts } from './occurrences';
import {
  setsValue,
  soundsOf,
  withRooms,
  type Block,
  type DatedEvent,
  type Plan,
  type Sound,
} from './plan';
import { remembered } from './remembered';
import { runsInRoom, winningSchedule } from './room-runs';
import { openingsOn, type StoreHours } from './store-hours';
import { wallMsAt } from './time-zone';
import { DAY_MINUTES, wallMinuteOf, weekdayOf, type WallSpan } from './wall-time';

// All of this is on the store's wall, so that stores in different zones share their answers.

const WEEK_MINUTES = 7 * DAY_MINUTES;

const mutes = (plan: Plan) => soundsOf(plan).some(({ muted }) => muted);
const setsMuteIn = (sound: Sound) => withRooms(sound).some(({ muted }) => muted !== undefined);
const setsMute = (plan: Plan) => soundsOf(plan).some(setsMuteIn);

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

/**
 * What a store's hours come to during a span, as text: when it is open, and when these tied blocks
 * run. Stores with the same text are muted alike, however their hours differ at other times.
 */
function hoursDuring(blocks: Block[]): (hours: StoreHours | undefined, span: WallSpan) => string {
  const [keyOf, readsNext] = [dayKeys(), readsNextDay(blocks)];
  const onDay = remembered(
    ([hours, day, [from, to]]: [StoreHours | undefined, number, WallSpan]) => {
      const inside = (span: WallSpan | null | false) =>
        span && span[0] < Math.min(span[1], to) && from < span[1]
          ? `${Math.max(span[0], from)}-${Math.min(span[1], to)}`
          : '';
      const runs = blocks.map((block) => {
        const span = block.days.includes(weekdayOf(day)) && blockSpanOn(block, hours, day);
        // Of two blocks that set the mute, the later start wins.
        return inside(span) + (span && inside(span) && setsMuteIn(block) ? `@${span[0]}` : '');
      });
      return `${openingsOn(hours, day)?.map(inside).join('')} ${runs};`;
    },
    ([hours, day, [from, to]]) =>
      `${day} ${from} ${to} ${keyOf(hours, day)};${readsNext && keyOf(hours, day + 1)}`,
  );
  return (hours, span) => {
    let text = '';
    const [first, last] = [Math.floor(span[0] / DAY_MINUTES), span[1] / DAY_MINUTES];
    for (let day = first - 2; day <= last + 1; day++) text += onDay([hours, day, span]);
    return text;
  };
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
    const hoursIn = hoursDuring(
      plans.flatMap((one) => (one.kind === 'schedule' ? one.blocks.filter(isTied) : [])),
    );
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
      ([{ room, hours }, spans]) =>
        `${room} ${spans.map((span) => `${span[0]} ${byWeek && hoursIn(hours, span)}`)}`,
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
