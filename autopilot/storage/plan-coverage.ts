import { isInstalled } from '../../src/domain/players/player';
import type { Plan } from '../../src/domain/schedules/plan';
import { groupBy } from '../../src/domain/shared/group-by';
import { Groups } from './groups';
import type { Database } from './tables';

type Coverage = Pick<Plan, 'group' | 'except'>;

/** Works out the players of plans for a group or everyone, from the rooms that their authors have had. */
export class PlanCoverage {
  private readonly rooms = new Map<string, Map<string, string[]>>();
  private readonly answers = new Map<string, string[]>();

  constructor(private readonly db: Database) {}

  async playersOf(author: string, { group, except = [] }: Coverage): Promise<string[]> {
    const key = JSON.stringify([author, group, except]);
    const known = this.answers.get(key);
    if (known) return known;
    const [rooms, left] = [await this.roomsOf(author), new Set(except)];
    const stores = group ? ((await new Groups(this.db).byId(group))?.stores ?? []) : rooms.keys();
    const players = [...stores].flatMap((place) =>
      left.has(place) ? [] : (rooms.get(place) ?? []),
    );
    this.answers.set(key, players);
    return players;
  }

  /** By store. A mobile or website player is nobody's room. */
  private async roomsOf(author: string): Promise<Map<string, string[]>> {
    const known = this.rooms.get(author);
    if (known) return known;
    const rows = await this.db
      .selectFrom('tenures')
      .select(['player', 'place'])
      .where('user_id', '=', author)
      .orderBy('player')
      .execute();
    const installed = rows.filter(({ player }) => isInstalled(parseInt(player)));
    const rooms = new Map(
      [...groupBy(installed, ({ place }) => place ?? '')].map(([place, some]) => [
        place,
        some.map(({ player }) => player),
      ]),
    );
    this.rooms.set(author, rooms);
    return rooms;
  }
}
