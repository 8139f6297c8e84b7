import { sql, type LogEvent } from 'kysely';
import { randomBytes } from 'node:crypto';
import { firstValueFrom, from, merge, Subject } from 'rxjs';
import { DAMAGED, diskProblemOf } from './disk-problems';
import type { Database } from './tables';

/** A small write may still fit where a poll's does not. */
const TRIAL_BYTES = 128_000;

/** It leaves nothing behind, and no user has an empty id. */
const tryWriting = (db: Database) =>
  db.transaction().execute(async (edited) => {
    const row = { user_id: '', key: '', body: randomBytes(TRIAL_BYTES).toString('base64') };
    await edited.insertInto('saved').values(row).execute();
    await edited.deleteFrom('saved').where('user_id', '=', '').execute();
  });

/** Knows from how the queries end whether the database works. Leases are written every few seconds. */
export class DatabaseWatch {
  private readonly answers$ = new Subject<void>();
  private problem?: string;
  private trial: Promise<void> | null = null;

  note(event: LogEvent): void {
    if (event.level === 'query') this.answers$.next();
    else if (this.problem !== DAMAGED) this.problem = diskProblemOf(event.error) ?? this.problem;
  }

  async check(db: Database): Promise<string | undefined> {
    // Any answer will do, since SQLite keeps every other query waiting during an edit.
    await firstValueFrom(merge(this.answers$, from(sql`select 1`.execute(db))));
    // A write that works says nothing of the pages that are damaged.
    if (this.problem && this.problem !== DAMAGED)
      await (this.trial ??= tryWriting(db)
        .then(
          () => (this.problem = undefined),
          () => {},
        )
        .finally(() => (this.trial = null)));
    return this.problem;
  }
}
