import { isInstalled } from '../../src/domain/players/player';
import { rankOf, type Plan } from '../../src/domain/schedules/plan';
import { remembered } from '../../src/domain/schedules/remembered';
import type { StoredPlan } from '../rules/stored-plan';
import { missingPlayersOf } from './missing-players';
import { planCoverage } from './plan-coverage';
import type { Database } from './tables';

/** Up to this many players are found sooner in the text of a list than by parsing it. */
const FEW_PLAYERS = 8;

/** Reads a list of players, which may still be as it is stored. Null leaves its plan out. */
type ListReader = (list: string | string[]) => string[] | null;

const wholeList = (list: string | string[]) =>
  typeof list === 'string' ? (JSON.parse(list) as string[]) : list;

function narrowedTo(players: string[]): ListReader {
  const wanted = new Set(players);
  // A quote inside an id is escaped, so only an id's first follows a bracket or a comma.
  const isIn = (text: string, quoted: string) =>
    text.startsWith(`[${quoted}`) || text.includes(`,${quoted}`);
  return (list) => {
    const found =
      typeof list === 'string' && wanted.size <= FEW_PLAYERS
        ? [...wanted].filter((player) => isIn(list, JSON.stringify(player)))
        : wholeList(list).filter((player) => wanted.has(player));
    return found.length ? found : null;
  };
}

/**
 * Reads plans by id, with their players. With `only`, it gives those that have any of these players, each with these
 * alone. It keeps what it learns of an author, so it serves one load.
 */
export function planReader(db: Database, only?: string[]) {
  const playersIn: ListReader = only ? narrowedTo(only) : wholeList;
  const coveredBy = planCoverage(db);
  const missingFor = remembered((author: string) => missingPlayersOf(db, author));
  return async (ids: string[]): Promise<StoredPlan[]> => {
    const rows = await db
      .selectFrom('plans')
      .leftJoin('links', 'links.user_id', 'plans.author')
      .leftJoin('lists', 'lists.user_id', 'plans.author')
      .select(['author', 'author_name', 'revision', 'saved_at', 'created_at', 'body', 'players'])
      .select(['status', 'listed_at'])
      .where('id', 'in', ids)
      .execute();
    const plans: StoredPlan[] = [];
    for (const { author, body, ...row } of rows) {
      const plan = JSON.parse(body) as Plan;
      const all = rankOf(plan) === 'players' ? row.players : await coveredBy(author, plan);
      const players = playersIn(all);
      if (!players) continue;
      const missing = await missingFor(author);
      // Only ranges go by it, and counting is slow. They do not reach a mobile or website player.
      if (body.includes('"volumeRange"'))
        plan.reach = wholeList(all).filter(
          (player) => !missing.has(player) && isInstalled(parseInt(player)),
        ).length;
      plans.push({
        plan: { ...plan, players },
        author,
        authorName: row.author_name ?? undefined,
        revision: row.revision,
        savedAtMs: row.saved_at,
        createdAtMs: row.created_at ?? row.saved_at,
        isRunning: row.status === 'on',
        listedAtMs: row.listed_at ?? 0,
        missing,
      });
    }
    return plans;
  };
}
