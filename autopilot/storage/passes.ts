import { inChunks } from '../chunks';
import type { StoredPass } from '../rules/stored-pass';
import type { Database, Tables } from './tables';

/** Each may name 5,000 players. */
const PASSES_AT_ONCE = 100;

const passOf = (row: Tables['passes']): StoredPass => ({
  ...(JSON.parse(row.body) as Pick<
    StoredPass,
    'name' | 'makerName' | 'players' | 'may' | 'volumeRange' | 'mixes'
  >),
  id: row.id,
  maker: row.maker,
  tokenHash: row.token_hash,
  replacedHash: row.replaced_hash,
  status: row.status,
  createdAtMs: row.created_at,
  endsAtMs: row.ends_at,
  usedAtMs: row.used_at,
  remindAtMs: row.remind_at,
});

function rowOf(pass: StoredPass): Tables['passes'] {
  const { name, makerName, players, may, volumeRange, mixes } = pass;
  return {
    id: pass.id,
    maker: pass.maker,
    token_hash: pass.tokenHash,
    replaced_hash: pass.replacedHash,
    status: pass.status,
    created_at: pass.createdAtMs,
    ends_at: pass.endsAtMs,
    used_at: pass.usedAtMs,
    remind_at: pass.remindAtMs,
    body: JSON.stringify({ name, makerName, players, may, volumeRange, mixes }),
  };
}

/** A revoked pass is kept for a while, so that its page can say what has happened. */
export class Passes {
  constructor(private readonly db: Database) {}

  /** Also the pass that had this token before it was replaced. */
  async byToken(hash: string): Promise<StoredPass | undefined> {
    const row = await this.db
      .selectFrom('passes')
      .selectAll()
      .where((eb) => eb('token_hash', '=', hash).or('replaced_hash', '=', hash))
      .executeTakeFirst();
    return row && passOf(row);
  }

  /** None that is revoked. */
  byIds(ids: string[]): Promise<StoredPass[]> {
    const read = async (some: string[]) =>
      (await this.unrevoked().selectAll().where('id', 'in', some).execute()).map(passOf);
    return inChunks(ids, read, PASSES_AT_ONCE);
  }

  async idsBy(makers: string[]): Promise<string[]> {
    const rows = await inChunks(makers, (some) =>
      this.unrevoked().select('id').where('maker', 'in', some).execute(),
    );
    return rows.map(({ id }) => id);
  }

  async hasSuspended(maker: string): Promise<boolean> {
    const own = this.db.selectFrom('passes').select('id').where('maker', '=', maker);
    return !!(await own.where('status', '=', 'suspended').executeTakeFirst());
  }

  /** Those whose maker has yet to be told that they end soon. */
  async idsToRemind(maker: string, nowMs: number): Promise<string[]> {
    const own = this.unrevoked().select('id').where('maker', '=', maker);
    return (await own.where('remind_at', '<=', nowMs).execute()).map(({ id }) => id);
  }

  async add(passes: StoredPass[]): Promise<void> {
    const insert = (some: StoredPass[]) =>
      this.db.insertInto('passes').values(some.map(rowOf)).execute();
    await inChunks(passes, insert, PASSES_AT_ONCE);
  }

  async replace(pass: StoredPass): Promise<void> {
    await this.change([pass.id], rowOf(pass));
  }

  noteUsed(id: string, atMs: number): Promise<void> {
    return this.change([id], { used_at: atMs });
  }

  noteReminded(ids: string[]): Promise<void> {
    return this.change(ids, { remind_at: null });
  }

  revoke(id: string, atMs: number): Promise<void> {
    return this.change([id], { status: 'revoked', ends_at: atMs });
  }

  confirm(ids: string[]): Promise<void> {
    return this.change(ids, { status: 'active' });
  }

  /** A backup does not know which have been revoked since. */
  async suspendAll(): Promise<void> {
    const all = this.db.updateTable('passes').set({ status: 'suspended' });
    await all.where('status', '=', 'active').execute();
  }

  async prune(endedBeforeMs: number): Promise<void> {
    await this.db.deleteFrom('passes').where('ends_at', '<', endedBeforeMs).execute();
  }

  private unrevoked() {
    return this.db.selectFrom('passes').where('status', '!=', 'revoked');
  }

  private async change(ids: string[], values: Partial<Tables['passes']>): Promise<void> {
    const rows = this.db.updateTable('passes').set(values);
    await inChunks(ids, (some) => rows.where('id', 'in', some).execute());
  }
}
