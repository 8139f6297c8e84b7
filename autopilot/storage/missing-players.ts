import { LISTS_TO_LEAVE } from '../rules/access-periods';
import type { Database } from './tables';

/** One list that lacks a player may be a bad one, unless somebody else has gained it since the last. */
export async function missingPlayersOf(db: Database, author: string): Promise<Set<string>> {
  const missed = await db
    .selectFrom('tenures')
    .select('player')
    .where('user_id', '=', author)
    .where('missed_at', 'is not', null)
    .where(({ eb, exists, selectFrom }) =>
      eb('absences', '>=', LISTS_TO_LEAVE).or(
        exists(
          selectFrom('tenures as other')
            .select('other.player')
            .whereRef('other.player', '=', 'tenures.player')
            .whereRef('other.user_id', '!=', 'tenures.user_id')
            .whereRef('other.noted_at', '>=', 'tenures.last_seen_at'),
        ),
      ),
    )
    .execute();
  return new Set(missed.map(({ player }) => player));
}
