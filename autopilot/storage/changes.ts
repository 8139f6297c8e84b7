import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import type { LoggedChange } from '../../src/contract/autopilot/changes';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import type { Reader } from './access-periods';
import { logOf, pageOf } from './log-slices';
import type { Database, Tables } from './tables';

export type StoredChange = LoggedChange & { id: string };

const changeOf = ({ player, at, body }: Tables['changes']): LoggedChange => ({
  player,
  ...(JSON.parse(body) as Omit<LoggedChange, 'player' | 'at'>),
  at: isoOf(at),
});

/** Who changed what. */
export class Changes {
  constructor(private readonly db: Database) {}

  async add(changes: LoggedChange[]): Promise<StoredChange[]> {
    // Those of one moment keep their order by their ids.
    const batch = randomBytes(6).toString('hex');
    const rows = changes.map(({ player, at, ...rest }, index) => ({
      player,
      at: Date.parse(at),
      id: batch + index.toString(36).padStart(3, '0'),
      body: JSON.stringify(rest),
    }));
    await inChunks(rows, (some) => this.db.insertInto('changes').values(some).execute());
    return changes.map((change, index) => ({ ...change, id: rows[index]?.id ?? '' }));
  }

  /** How many tracks passes have skipped, by player. */
  async skipsAfter(players: string[], afterMs: number): Promise<Map<string, number>> {
    const skips = (await this.after(players, afterMs)).filter(({ kind }) => kind === 'skip');
    const byPlayer = groupBy(skips, ({ player }) => player);
    return new Map([...byPlayer].map(([player, { length }]) => [player, length]));
  }

  /** Each player's newest first. */
  async after(players: string[], afterMs: number): Promise<StoredChange[]> {
    const rows = await inChunks(players, (some) =>
      this.newestFirst().where('player', 'in', some).where('at', '>', afterMs).execute(),
    );
    return rows.map((row) => ({ ...changeOf(row), id: row.id }));
  }

  /** Newest first. With `pass`, only what the pass of that id has done. */
  async seenBy(
    reader: Reader,
    nowMs: number,
    skip: number,
    most: number,
    pass?: string,
  ): Promise<LoggedChange[]> {
    const log = logOf('changes', 'at');
    // A quote inside a name is escaped, so no name can match.
    if (pass) log.isVisible = sql`${log.isVisible} and log.body like ${`%"pass":"${pass}"%`}`;
    const rows = await pageOf<Tables['changes']>(this.db, log, reader, {
      columns: sql`log.*`,
      order: sql`log.at desc, log.id desc`,
      nowMs,
      skip,
      most,
    });
    return rows.map(changeOf);
  }

  async remove({ player, at, id }: StoredChange): Promise<void> {
    await this.db
      .deleteFrom('changes')
      .where('player', '=', player)
      .where('at', '=', Date.parse(at))
      .where('id', '=', id)
      .execute();
  }

  async prune(players: string[], beforeMs: number): Promise<void> {
    await this.db
      .deleteFrom('changes')
      .where('player', 'in', players)
      .where('at', '<', beforeMs)
      .execute();
  }

  private newestFirst() {
    return this.db.selectFrom('changes').selectAll().orderBy('at', 'desc').orderBy('id', 'desc');
  }
}
