import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { exportInChunks, isEmpty } from './backup';
import { diskProblemOf, freeBytesIn } from './disk-problems';
import { createdMsOf } from './migrations';
import { readStorage, type Storage } from './storage';
import { StorageError } from './storage-error';

const KEPT = 7;
const NAME = /^\d{4}-\d\d-\d\d\.jsonl\.gz$/;
const UNFINISHED = 'unfinished';
/** Reading takes the engine's thread, so each chunk is followed by a pause this many times as long. */
const PAUSE = 2;

const compress = promisify(gzip);

class NoRoom extends Error {}

/** Each chunk is a gzip member of its own, which every reader of the format joins. */
async function writeBackup(reader: Storage, path: string, atMs: number, stop: AbortSignal) {
  const file = await open(path, 'w', 0o600);
  let resumedMs = performance.now();
  async function write(chunk: string) {
    const pause = sleep(PAUSE * (performance.now() - resumedMs));
    await file.appendFile(await compress(chunk));
    await pause;
    stop.throwIfAborted();
    resumedMs = performance.now();
  }
  try {
    await exportInChunks(reader, write, { atMs, isDaily: true });
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A compressed export without passwords for each of the last days, by UTC, in the data folder. */
export class DailyBackups {
  /** Why the last try failed, in words that anybody may read. */
  problem: string | null = null;
  private readonly home: string;

  constructor(private readonly folder: string) {
    this.home = join(folder, 'backups');
  }

  /** Refuses an empty database that is newer than a backup. It would pass for well, with every schedule gone. */
  async requireNoLoss(storage: Storage): Promise<void> {
    const names = existsSync(this.home) ? await readdir(this.home) : [];
    const newest = names
      .filter((name) => NAME.test(name))
      .sort()
      .at(-1);
    if (!newest || !(await isEmpty(storage))) return;
    const file = join(this.home, newest);
    if ((await stat(file)).mtimeMs > (await createdMsOf(storage.db))) return;
    throw new StorageError(
      `The database in ${this.folder} is new and empty, but there are backups of an earlier one.\n` +
        `Restore it: roomtone autopilot import --data ${this.folder} < ${file}\n` +
        `Or, to start with nothing, move ${this.home} away.`,
    );
  }

  /** Gives the file's path, or null if there was nothing to do. */
  async makeIfDue(nowMs: number, stop: AbortSignal): Promise<string | null> {
    try {
      const made = await this.make(nowMs, stop);
      this.problem = null;
      return made;
    } catch (error) {
      if (stop.aborted) return null;
      this.problem =
        error instanceof NoRoom ? error.message : (diskProblemOf(error) ?? 'The log says why.');
      throw error;
    }
  }

  private async make(nowMs: number, stop: AbortSignal): Promise<string | null> {
    const name = `${new Date(nowMs).toISOString().slice(0, 10)}.jsonl.gz`;
    await mkdir(this.home, { recursive: true, mode: 0o700 });
    // Those of a clock that was ahead do not count, or they would push out the true ones.
    const earlier = (await readdir(this.home))
      .filter((one) => NAME.test(one) && one <= name)
      .sort();
    const last = earlier.at(-1);
    if (last === name) return null;

    const [unfinished, path] = [join(this.home, UNFINISHED), join(this.home, name)];
    await rm(unfinished, { force: true });
    if (last && freeBytesIn(this.home) < 2 * (await stat(join(this.home, last))).size)
      throw new NoRoom('It would leave the database too little room on the disk.');
    // On a connection of its own, so that the engine goes on writing.
    const reader = await readStorage({ folder: this.folder });
    try {
      if (await isEmpty(reader)) return null;
      await writeBackup(reader, unfinished, nowMs, stop);
      await rename(unfinished, path);
    } finally {
      await reader.close();
      await rm(unfinished, { force: true });
    }
    for (const old of [...earlier, name].slice(0, -KEPT)) await rm(join(this.home, old));
    return path;
  }
}
