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

/** Why a plan cannot stand beside the others. A player's plans share its time zone, so none is needed. */
export function clashOf(plan: Plan, others: Plan[]): PlanClash | null {
  const inside = plan.kind === 'schedule' && clashAmong(plan.blocks);
  if (inside) return { field: 'blocks', message: inside };

  const players = new Set(plan.players);
  for (const other of others) {
    const shared = other.id !== plan.id && other.players.find((player) => players.has(player));
    if (!shared) continue;
    if (plan.kind === 'schedule' && other.kind === 'schedule')
      return {
        field: 'players',
        message: `Player ${shared} has a schedule already: “${other.name}”.`,
      };
    if (plan.kind !== 'event' || other.kind !== 'event') continue;
    const kind = plan.start < other.end && other.start < plan.end && sharedKind(plan, other);
    if (kind)
      return {
        field: 'start',
        message: `“${other.name}” sets the ${kind} of player ${shared} from ${other.start} to ${other.end}.`,
      };
  }
  return null;
}
