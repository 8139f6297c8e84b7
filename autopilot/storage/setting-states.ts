import type { CommandKind } from '../../src/domain/playback/command';
import { logged, type SettingState, type Step } from '../rules/setting-state';
import { inChunks, type Database, type Tables } from './tables';

export interface StoredSetting {
  player: string;
  kind: CommandKind;
  /** Zero before it is first saved. */
  version: number;
  /** Who has to put it back. Empty once there is nothing left to do. */
  link: string;
  state: SettingState;
}

export interface SettingUpdate extends StoredSetting {
  /** Steps to log beside its latest. */
  past?: Step[];
}

export const settingKey = ({ player, kind }: { player: string; kind: string }): string =>
  `${player} ${kind}`;

const settingOf = ({ body, ...row }: Tables['holds']): StoredSetting => ({
  ...row,
  state: JSON.parse(body) as SettingState,
});

/** What is known of each player's settings, and the log of their steps. */
export class SettingStates {
  constructor(private readonly db: Database) {}

  async of(players: string[]): Promise<StoredSetting[]> {
    return (
      await inChunks(players, (some) =>
        this.db.selectFrom('holds').selectAll().where('player', 'in', some).execute(),
      )
    ).map(settingOf);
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
  async save(changes: SettingUpdate[]): Promise<Set<string>> {
    if (!changes.length) return new Set();
    const inOrder = [...changes].sort((a, b) => (settingKey(a) < settingKey(b) ? -1 : 1));
    const work = (db: Database) => this.saveIn(db, inOrder);
    return this.db.isTransaction ? work(this.db) : this.db.transaction().execute(work);
  }

  private async saveIn(db: Database, changes: SettingUpdate[]): Promise<Set<string>> {
    const rows = await inChunks(changes, (some) =>
      db
        .insertInto('holds')
        .values(
          some.map(({ player, kind, version, link, state }) => ({
            player,
            kind,
            link,
            version: version + 1,
            body: JSON.stringify(state),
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
    const saved = new Set(rows.map(settingKey));
    const steps = changes
      .filter((change) => saved.has(settingKey(change)))
      .flatMap(({ player, kind, state, past = [] }) =>
        [...past, ...(state.step ? [state.step] : [])].map((step) => ({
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
