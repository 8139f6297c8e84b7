import type { CommandKind } from '../../src/domain/playback/command';
import { logged, type LoggedStep } from '../../src/domain/schedules/autopilot';
import type { Hold, Step } from '../../src/domain/schedules/hold';
import { inChunks, type Database, type Tables } from './tables';

export interface StoredHold {
  player: string;
  kind: CommandKind;
  /** Zero before it is first saved. */
  version: number;
  /** Who has to put it back. Empty once there is nothing left to do. */
  link: string;
  hold: Hold;
}

export interface HoldChange extends StoredHold {
  /** Steps to log beside its latest. */
  past?: Step[];
}

export const holdKey = ({ player, kind }: Pick<StoredHold, 'player' | 'kind'>): string =>
  `${player} ${kind}`;

const holdOf = ({ body, ...row }: Tables['holds']): StoredHold => ({
  ...row,
  hold: JSON.parse(body) as Hold,
});

/** What is known of each player's settings, and the log of their steps. */
export class Holds {
  constructor(private readonly db: Database) {}

  async of(players: string[]): Promise<StoredHold[]> {
    return (
      await inChunks(players, (some) =>
        this.db.selectFrom('holds').selectAll().where('player', 'in', some).execute(),
      )
    ).map(holdOf);
  }

  async playersHeldBy(link: string): Promise<string[]> {
    return (
      await this.db
        .selectFrom('holds')
        .select('player')
        .distinct()
        .where('link', '=', link)
        .execute()
    ).map(({ player }) => player);
  }

  /**
   * Saves each unless another writer has since `version` was read, and gives the keys of those saved.
   * So of two instances that want to send one step, only one may.
   */
  async save(changes: HoldChange[]): Promise<Set<string>> {
    if (!changes.length) return new Set();
    const inOrder = [...changes].sort((a, b) => (holdKey(a) < holdKey(b) ? -1 : 1));
    const work = (db: Database) => this.saveIn(db, inOrder);
    return this.db.isTransaction ? work(this.db) : this.db.transaction().execute(work);
  }

  /** Newest first. */
  async steps(players: string[], skip: number, most: number): Promise<LoggedStep[]> {
    if (!players.length) return [];
    const rows = await this.db
      .selectFrom('steps')
      .selectAll()
      .where('player', 'in', players)
      .orderBy('due_at', 'desc')
      .orderBy('player')
      .orderBy('kind')
      .orderBy('seq', 'desc')
      .limit(most)
      .offset(skip)
      .execute();
    return rows.map(({ player, kind, body }) => ({
      player,
      kind,
      ...(JSON.parse(body) as Omit<LoggedStep, 'player' | 'kind'>),
    }));
  }

  async prune(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('steps').where('due_at', '<', beforeMs).execute();
  }

  private async saveIn(db: Database, changes: HoldChange[]): Promise<Set<string>> {
    const rows = await inChunks(changes, (some) =>
      db
        .insertInto('holds')
        .values(
          some.map(({ player, kind, version, link, hold }) => ({
            player,
            kind,
            link,
            version: version + 1,
            body: JSON.stringify(hold),
          })),
        )
        .onConflict((conflict) =>
          conflict
            .columns(['player', 'kind'])
            .doUpdateSet(({ ref }) => ({
              version: ref('excluded.version'),
              link: ref('excluded.link'),
              body: ref('excluded.body'),
            }))
            .where((eb) => eb('holds.version', '=', eb('excluded.version', '-', 1))),
        )
        .returning(['player', 'kind'])
        .execute(),
    );
    const saved = new Set(rows.map(holdKey));
    const steps = changes
      .filter((change) => saved.has(holdKey(change)))
      .flatMap(({ player, kind, hold, past = [] }) =>
        [...past, ...(hold.step ? [hold.step] : [])].map((step) => ({
          player,
          kind,
          seq: step.seq,
          due_at: step.dueAtMs,
          body: JSON.stringify(logged(step)),
        })),
      );
    await inChunks(steps, (some) =>
      db
        .insertInto('steps')
        .values(some)
        .onConflict((conflict) =>
          conflict
            .columns(['player', 'kind', 'seq'])
            .doUpdateSet(({ ref }) => ({ body: ref('excluded.body') })),
        )
        .execute(),
    );
    return saved;
  }
}
