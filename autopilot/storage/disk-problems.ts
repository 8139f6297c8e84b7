import { accessSync, constants, readdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { DiskError } from './storage-error';

const DISK_FULL = 'The disk is full.';
export const DAMAGED = 'Its file is damaged. Restore a backup.';
const FORBIDDEN = 'This user lacks the permission.';
/** What SQLite needs for the index of its log. */
const LEAST_BYTES = 32_768;

/** By the codes of the system, of SQLite and of PostgreSQL. */
const PROBLEMS: [code: RegExp, problem: string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|53100)$/, DISK_FULL],
  [/^EROFS$/, 'The disk is read-only.'],
  [/^25006$/, 'It is read-only.'],
  [/^(EACCES|EPERM)$/, FORBIDDEN],
  [/^(EEXIST|ENOTDIR)$/, 'A file stands where a folder should be.'],
  [/^SQLITE_NOTADB$/, 'Its file is not a database.'],
  [/^SQLITE_CORRUPT/, DAMAGED],
  [/^SQLITE_BUSY/, 'Another program is writing to it.'],
  [/^SQLITE_READONLY/, FORBIDDEN],
  [/^SQLITE_CANTOPEN/, 'Its file cannot be opened.'],
  [/^(EIO|SQLITE_IOERR)/, 'The disk could not be read or written.'],
];
/** SQLite says these of a full disk, a read-only one and a forbidden file alike. */
const VAGUE = /^SQLITE_(IOERR|CANTOPEN|READONLY)/;

function codeOf(error: unknown): string {
  const { code, message } = Object(error) as { code?: unknown; message?: string };
  // libsql gives no code for a file that it cannot open.
  return message?.startsWith('ConnectionFailed') ? 'SQLITE_CANTOPEN' : String(code);
}

/** A sentence, if the disk is at fault for this error. */
export function diskProblemOf(error: unknown): string | undefined {
  if (error instanceof DiskError) return error.problem;
  return PROBLEMS.find(([code]) => code.test(codeOf(error)))?.[1];
}

export function freeBytesIn(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** It opens no file, since closing one would give up this process's locks on it. */
function problemIn(folder: string): string | undefined {
  try {
    const files = readdirSync(folder).filter((name) => name.startsWith('autopilot.'));
    for (const name of ['.', ...files])
      accessSync(join(folder, name), constants.R_OK | constants.W_OK);
    return freeBytesIn(folder) < LEAST_BYTES ? DISK_FULL : undefined;
  } catch (error) {
    return diskProblemOf(error);
  }
}

/** Runs work on the database in this folder. If the disk fails it, the error names the cause. */
export function onDisk<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const problem = (VAGUE.test(codeOf(error)) && problemIn(folder)) || diskProblemOf(error);
    throw problem ? new DiskError(folder, problem) : error;
  }
}
