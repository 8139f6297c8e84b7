import type { CommandKind } from '../playback/command';
import { groupBy } from '../shared/group-by';
import { DAY_MS } from '../shared/time-units';
import type { RoomFacts } from './occurrences';
import { isSameValue, type Plan, type Value } from './plan';
import { limitText } from './plan-wording';
import { boundariesAfter, rangeAt, wantedAt } from './planner';
import { runsInRoom } from './room-runs';
import { valueText } from './wording';

const WEEK_MS = 7 * DAY_MS;
const SHOWN_KINDS: CommandKind[] = ['mix', 'volume', 'mute'];

const causeText = (name: string) => (name === 'Closed' ? 'while closed' : `for ${name}`);

/** A time in which a room's plans want one thing of each setting. */
export interface Stretch {
  fromMs: number;
  /** Null for one that lasts more than a week. */
  toMs: number | null;
  /** As "Jazz, Volume 70%, for Party · Muted, for Night". */
  text: string;
}

/**
 * What one room will do in seven days, by the planner that Autopilot runs. `plans` are the room's,
 * oldest first. A value that the player cannot take is left out.
 */
export function comingFor(
  plans: Plan[],
  facts: RoomFacts,
  startMs: number,
  takes: (kind: CommandKind, value: Value) => boolean,
): Stretch[] {
  // The last stretch may go on past the week.
  const knownToMs = startMs + 2 * WEEK_MS;
  const runs = runsInRoom(plans, facts, startMs, knownToMs);

  function rangeTextAt(atMs: number): string[] {
    const range = rangeAt(runs, atMs);
    if (!range || !takes('volume', range.max)) return [];
    const ends = [range.min > 0 && range.minBy, (range.max < 100 || !range.min) && range.maxBy];
    const names = new Set(ends.flatMap((run) => (run ? run.name : [])));
    return [`${limitText(range)}, ${causeText([...names].join(' and '))}`];
  }

  function textAt(atMs: number): string {
    const wishes = SHOWN_KINDS.flatMap((kind) => {
      const wanted = wantedAt(runs, kind, atMs);
      return wanted && takes(kind, wanted.value) ? wanted : [];
    });
    return [...groupBy(wishes, ({ name, keeps }) => `${keeps ? 'once, ' : ''}${causeText(name)}`)]
      .map(([cause, some]) => {
        const values = some.map(({ value }) => valueText(value)).join(', ');
        // A block is often named after its mix, and "Jazz, for Jazz" reads like a mistake.
        const isNamesake = some.some(
          ({ name, value, keeps }) => !keeps && isSameValue(value, name),
        );
        return isNamesake ? `Plays ${values}` : `${values}, ${cause}`;
      })
      .concat(rangeTextAt(atMs))
      .join(' · ');
  }

  const changes = [startMs, ...boundariesAfter(runs, startMs).filter((ms) => ms < knownToMs)]
    .map((fromMs) => ({ fromMs, text: textAt(fromMs) }))
    .filter(({ text }, index, all) => text !== all[index - 1]?.text);
  return changes
    .map((change, index) => ({ ...change, toMs: changes[index + 1]?.fromMs ?? null }))
    .filter(({ fromMs, text }) => text && fromMs < startMs + WEEK_MS);
}
