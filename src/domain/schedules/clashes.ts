import { KINDS, valueIn, type Block, type Plan, type Sound } from './plan';
import { DAY_MINUTES, minuteOfDay } from './wall-time';
import { DAY_NAMES } from './wording';

const WEEK_MINUTES = 7 * DAY_MINUTES;

export const minutesIn = ({ start, end }: Pick<Block, 'start' | 'end'>): number =>
  (minuteOfDay(end) - minuteOfDay(start) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;

/** Two that set different things can run together. */
const sharedKind = (a: Sound, b: Sound) =>
  KINDS.find((kind) => [a, b].every((sound) => valueIn(sound, kind) !== undefined));

/** The first two blocks that would set the same thing at once, in a sentence. */
function clashAmong(blocks: Block[]): string | null {
  const runs = blocks.flatMap((block) =>
    block.days.map((day) => ({
      block,
      from: (day - 1) * DAY_MINUTES + minuteOfDay(block.start),
      minutes: minutesIn(block),
      label: `${block.name ? `“${block.name}”, ` : ''}${DAY_NAMES[day - 1]} ${block.start} to ${block.end}`,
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

interface PlanClash {
  field: 'blocks' | 'players' | 'start';
  message: string;
}

/** Why two plans cannot stand side by side. A player's plans share its time zone, so none is needed. */
export function clashBetween(plan: Plan, other: Plan): PlanClash | null {
  if (other.id === plan.id) return null;
  // Last, since each may have 5,000.
  function sharedPlayer() {
    const players = new Set(plan.players);
    return other.players.find((player) => players.has(player));
  }
  if (plan.kind === 'schedule' && other.kind === 'schedule') {
    const shared = sharedPlayer();
    return shared
      ? { field: 'players', message: `Player ${shared} has a schedule already: “${other.name}”.` }
      : null;
  }
  if (plan.kind !== 'event' || other.kind !== 'event') return null;
  const kind = plan.start < other.end && other.start < plan.end && sharedKind(plan, other);
  const shared = kind && sharedPlayer();
  return shared
    ? {
        field: 'start',
        message: `“${other.name}” sets the ${kind} of player ${shared} from ${other.start} to ${other.end}.`,
      }
    : null;
}

/** Why a plan cannot stand, by itself or beside the others. */
export function clashOf(plan: Plan, others: Plan[]): PlanClash | null {
  const inside = plan.kind === 'schedule' && clashAmong(plan.blocks);
  if (inside) return { field: 'blocks', message: inside };
  return others.map((other) => clashBetween(plan, other)).find(Boolean) ?? null;
}
