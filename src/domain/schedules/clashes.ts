import { clockLabel } from '../shared/wall-labels';
import { isTied } from './block-times';
import {
  isByPass,
  KINDS,
  rankOf,
  valueIn,
  withRooms,
  type Block,
  type Plan,
  type Sound,
} from './plan';
import { DAY_MINUTES, minuteOfDay, minutesIn } from './wall-time';
import { DAY_NAMES, wallLabel } from './wording';

const WEEK_MINUTES = 7 * DAY_MINUTES;

/** Two that set different things can run together. */
const sharedKind = (a: Sound, b: Sound) =>
  KINDS.find((kind) =>
    [a, b].every((sound) => withRooms(sound).some((one) => valueIn(one, kind) !== undefined)),
  );

/** The first two blocks at fixed times that would set the same thing at once, in a sentence. */
export function clashAmong(blocks: Block[]): string | null {
  const runs = blocks
    .filter((block) => !isTied(block))
    .flatMap((block) =>
      block.days.map((day) => ({
        block,
        from: (day - 1) * DAY_MINUTES + minuteOfDay(block.start),
        minutes: minutesIn(block),
        label: `${block.name ? `“${block.name}”, ` : ''}${DAY_NAMES[day - 1]} ${clockLabel(block.start)} to ${clockLabel(block.end)}`,
      })),
    );
  for (const run of runs) {
    for (const other of runs) {
      const startsInside =
        other !== run && (other.from - run.from + WEEK_MINUTES) % WEEK_MINUTES < run.minutes;
      const kind = startsInside && sharedKind(run.block, other.block);
      if (kind) return `${run.label} and ${other.label} overlap, and both set the ${kind}.`;
    }
  }
  return null;
}

/** Neither would beat the other in a room that has both. A room's plans share its time zone, so none is needed. */
export function areRivals(plan: Plan, other: Plan): boolean {
  if (other.id === plan.id || plan.isPaused || other.isPaused || rankOf(plan) !== rankOf(other))
    return false;
  if (isByPass(plan) || isByPass(other)) return false;
  if (plan.kind !== 'event' || other.kind !== 'event') return plan.kind === other.kind;
  return plan.start < other.end && other.start < plan.end && !!sharedKind(plan, other);
}

/** Another plan of equal rank, and the players that both would steer. */
export interface Clash {
  rival: Plan;
  players: string[];
}

export function clashesOf(plan: Plan, others: Plan[]): Clash[] {
  const own = new Set(plan.players);
  return others
    .filter((other) => areRivals(plan, other))
    .map((rival) => ({ rival, players: rival.players.filter((player) => own.has(player)) }))
    .filter(({ players }) => players.length);
}

/** It names every store. */
export function clashText({ rival, players }: Clash, storeOf: (player: string) => string): string {
  const stores = [...new Set(players.map(storeOf))].join(' · ');
  return rival.kind === 'event'
    ? `“${rival.name}” already sets the same thing from ${wallLabel(rival.start)} to ${wallLabel(rival.end)} in ${stores}.`
    : `“${rival.name}” is already the schedule of ${stores}.`;
}
