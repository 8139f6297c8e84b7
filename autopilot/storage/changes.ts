import { sql, type RawBuilder } from 'kysely';
import { randomBytes } from 'node:crypto';
import type { LoggedChange } from '../../src/contract/autopilot/changes';
import type { TimelineKind } from '../../src/domain/history/timeline-kinds';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import { mapFound } from '../rules/merged-page';
import type { Span } from '../rules/spans';
import type { Reader } from './access-periods';
import { has, logOf, pageOf, searchIn } from './log-slices';
import type { Database, Tables } from './tables';

export type StoredChange = LoggedChange & { id: string };

const changeOf = ({ player, at, body }: Tables['changes']): LoggedChange => ({
  player,
  ...(JSON.parse(body) as Omit<LoggedChange, 'player' | 'at'>),
  at: isoOf(at),
});

const NEWEST_FIRST = { columns: sql`log.*`, order: sql`log.at desc, log.id desc` };

const IS_MUTE = has('"kind":"mute"');
const isFrom = (source: LoggedChange['source']) => has(`"source":"${source}"`);

/** What the controller has sent is in the log of steps too, a pass's mutes and mixes among it. */
const IS_NO_STEP = sql`not (${isFrom('autopilot')}
  or ${isFrom('pass')} and (${IS_MUTE} or ${has('"kind":"mix"')}))`;

const OF_KIND: Partial<Record<TimelineKind, RawBuilder<unknown>>> = {
  people: isFrom('portal'),
  passes: isFrom('pass'),
  elsewhere: isFrom('elsewhere'),
  problems: sql`(${has('"isUnsure":true')} or ${IS_MUTE} and ${has('"value":true')})`,
};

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
    if (pass) log.isVisible = sql`${log.isVisible} and ${has(`"pass":"${pass}"`)}`;
    const rows = await pageOf<Tables['changes']>(this.db, log, reader, {
      ...NEWEST_FIRST,
      nowMs,
      skip,
      most,
    });
    return rows.map(changeOf);
  }

  /** Those that the timeline shows of this kind, newest first. */
  async search(
    reader: Reader,
    kind: TimelineKind | undefined,
    span: Span,
    skip: number,
    most: number,
  ) {
    const ofKind = kind ? OF_KIND[kind] : sql`true`;
    if (!ofKind) return { lines: [] };
    const query = { ...NEWEST_FIRST, where: sql`${ofKind} and ${IS_NO_STEP}`, span, skip, most };
    const found = await searchIn<Tables['changes']>(this.db, logOf('changes', 'at'), reader, query);
    return mapFound(found, changeOf);
  }

  /** The mutes that nothing had undone by this time. For a few players. */
  async mutesAt({ userId, players }: Reader, atMs: number): Promise<LoggedChange[]> {
    const latest: Tables['changes'][] = [];
    for (const player of players) {
      const { lines } = await searchIn<Tables['changes']>(
        this.db,
        logOf('changes', 'at'),
        { userId, players: [player] },
        { ...NEWEST_FIRST, where: IS_MUTE, span: [0, atMs], skip: 0, most: 1 },
      );
      latest.push(...lines);
    }
    return latest.map(changeOf).filter(({ value }) => value === true);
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
