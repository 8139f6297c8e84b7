import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import type { HiddenRange } from '../rules/access-periods';
import type { Span } from '../rules/spans';
import type { Database } from './tables';

/** The times in which a user's players may have been another firm's. */
export class HiddenRanges {
  constructor(private readonly db: Database) {}

  /** By player. */
  async of(userId: string): Promise<Map<string, Span[]>> {
    const rows = await this.db
      .selectFrom('hidden_ranges')
      .selectAll()
      .where('user_id', '=', userId)
      .execute();
    return new Map(
      [...groupBy(rows, ({ player }) => player)].map(([player, some]) => [
        player,
        some.map(({ from_at, to_at }): Span => [from_at, to_at]),
      ]),
    );
  }

  async add(userId: string, ranges: HiddenRange[]): Promise<void> {
    await inChunks(ranges, (some) =>
      this.db
        .insertInto('hidden_ranges')
        .values(
          some.map(({ player, span: [from_at, to_at], newcomer }) => ({
            user_id: userId,
            player,
            from_at,
            to_at,
            newcomer,
          })),
        )
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  /** This user has had these players ever since, and so was no other firm. */
  async liftFor(newcomer: string, nowMs: number): Promise<void> {
    await this.db
      .deleteFrom('hidden_ranges')
      .where('newcomer', '=', newcomer)
      .where('to_at', '<', nowMs)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('tenures')
            .select('player')
            .where('tenures.user_id', '=', newcomer)
            .whereRef('tenures.player', '=', 'hidden_ranges.player')
            .whereRef('noted_at', '<', 'hidden_ranges.to_at')
            .where('missed_at', 'is', null),
        ),
      )
      .execute();
  }

  async prune(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('hidden_ranges').where('to_at', '<', beforeMs).execute();
  }
}
