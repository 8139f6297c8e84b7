import { randomUUID } from 'node:crypto';
import type { Database } from './tables';

const ATTEMPT_WINDOW_MS = 60_000;

/** Which tokens have shown the password, and the tries at it. */
export class VerifiedSessions {
  constructor(private readonly db: Database) {}

  async has(tokenHash: string, userId: string): Promise<boolean> {
    const rows = await this.db
      .selectFrom('proofs')
      .select('at')
      .where('token_hash', '=', tokenHash)
      .where('user_id', '=', userId)
      .execute();
    return rows.length > 0;
  }

  async add(tokenHash: string, userId: string, nowMs: number): Promise<void> {
    const proof = { user_id: userId, at: nowMs };
    await this.db
      .insertInto('proofs')
      .values({ token_hash: tokenHash, ...proof })
      .onConflict((conflict) => conflict.column('token_hash').doUpdateSet(proof))
      .execute();
  }

  /** Counted before it is made, so that tries in parallel cannot pass the limit. Null past that. */
  async beginAttempt(userId: string, nowMs: number, most: number): Promise<string | null> {
    await this.db
      .deleteFrom('attempts')
      // Those from the future were made before the clock went back.
      .where((eb) =>
        eb('at', '<=', nowMs - ATTEMPT_WINDOW_MS).or('at', '>', nowMs + ATTEMPT_WINDOW_MS),
      )
      .execute();
    const recent = await this.db
      .selectFrom('attempts')
      .select('id')
      .where('user_id', '=', userId)
      .execute();
    if (recent.length >= most) return null;
    const id = randomUUID();
    await this.db.insertInto('attempts').values({ id, user_id: userId, at: nowMs }).execute();
    return id;
  }

  async forgiveAttempt(id: string): Promise<void> {
    await this.db.deleteFrom('attempts').where('id', '=', id).execute();
  }

  async prune(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('proofs').where('at', '<', beforeMs).execute();
  }
}
