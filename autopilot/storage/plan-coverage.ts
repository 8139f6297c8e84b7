import { isInstalled } from '../../src/domain/players/player';
import type { Plan } from '../../src/domain/schedules/plan';
import { remembered } from '../../src/domain/schedules/remembered';
import { groupBy } from '../../src/domain/shared/group-by';
import { Groups } from './groups';
import type { Database } from './tables';

type Coverage = Pick<Plan, 'group' | 'except'>;

/** By store. A mobile or website player is nobody's room. */
async function roomsHadBy(db: Database, author: string) {
  const rows = await db
    .selectFrom('tenures')
    .select(['player', 'place'])
    .where('user_id', '=', author)
    .orderBy('player')
    .execute();
  const installed = rows.filter(({ player }) => isInstalled(parseInt(player)));
  return groupBy(installed, ({ place }) => place ?? '');
}

/** Works out the players of plans for a group or everyone, from the rooms that their authors have had. */
export function planCoverage(db: Database) {
  const roomsOf = remembered((author: string) => roomsHadBy(db, author));
  const playersOf = remembered(
    async ({ author, group, except = [] }: Coverage & { author: string }) => {
      const [rooms, left] = [await roomsOf(author), new Set(except)];
      const stores = group ? ((await new Groups(db).byId(group))?.stores ?? []) : rooms.keys();
      return [...stores]
        .flatMap((place) => (left.has(place) ? [] : (rooms.get(place) ?? [])))
        .map(({ player }) => player);
    },
    JSON.stringify,
  );
  return (author: string, { group, except }: Coverage) => playersOf({ author, group, except });
}
