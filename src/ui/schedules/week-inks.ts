import type { Block, Schedule } from '../../domain/schedules/plan';
import { soundSummary } from '../../domain/schedules/plan-wording';
import { piecesOf } from '../../domain/schedules/week';
import { groupBy } from '../../domain/shared/group-by';
import { nameKey } from '../../domain/shared/text';

/** The blocks of a schedule that its key names. */
export const MOST_NAMED = 4;
/** As week-picture.module.css has them. */
const INKS = [0, 1, 2, 3, 4, 5];

const startOf = (block: Block) => piecesOf([block])[0]?.from ?? 0;

export const inOrderOfDay = (blocks: Block[]): Block[] =>
  [...blocks].sort((a, b) => startOf(a) - startOf(b));

export const inkKeyOf = (block: Block): string => nameKey(block.name || soundSummary(block));

/** By `inkKeyOf`, one colour for a name in every picture, which no other name beside it has. */
export function inksFor(schedules: Schedule[]): Map<string, number> {
  const uses = schedules.flatMap(({ blocks }) => {
    const named = inOrderOfDay(blocks).slice(0, MOST_NAMED);
    const beside = named.filter(({ muted }) => !muted).map(inkKeyOf);
    return beside.map((key) => ({ key, beside }));
  });
  const inks = new Map<string, number>();
  for (const [key, some] of groupBy(uses, (use) => use.key)) {
    const taken = new Set(some.flatMap(({ beside }) => beside.map((other) => inks.get(other))));
    const free = INKS.filter((ink) => !taken.has(ink));
    const ink = free.find((one) => one >= inks.size % INKS.length) ?? free[0];
    if (ink !== undefined) inks.set(key, ink);
  }
  return inks;
}
