import { fstatSync, writeFileSync } from 'node:fs';
import { exportInChunks, importFrom } from '../../autopilot/storage/backup';
import { diskProblemOf } from '../../autopilot/storage/disk-problems';
import { linesIn } from '../../autopilot/storage/export-lines';
import {
  openStorage,
  readStorage,
  type DatabaseLocation,
  type Storage,
} from '../../autopilot/storage/storage';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { counted } from '../../src/domain/shared/text';
import { sweepHeapEarly } from '../heap';
import { UsageError } from '../usage-error';

/** `process.stdout` takes it for success when only part of a text fits into a file. */
async function print(text: string): Promise<void> {
  const { stdout } = process;
  try {
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else
      await new Promise<void>((done, fail) =>
        stdout.write(text, (error) => (error ? fail(error) : done())),
      );
  } catch (error) {
    const cause = diskProblemOf(error) ?? `Its output failed: ${(error as Error).message}`;
    throw new UsageError(`The export is not whole. ${cause}`);
  }
}

export async function exportDatabase(where: DatabaseLocation): Promise<void> {
  const storage = await readStorage(where, { mayBeOlder: true });
  // `print` reports it.
  process.stdout.on('error', () => {});
  try {
    await exportInChunks(storage, print);
  } finally {
    await storage.close();
  }
}

async function sayWhatUsersHear({ links, restores }: Storage): Promise<void> {
  const all = await links.all();
  const restore = all[0] && (await restores.of(all[0].userId));
  if (!restore) return;
  console.log(
    `The backup is from ${isoOf(restore.backupAtMs)}. Linked users are told so when Autopilot starts.`,
  );
  const stopped = all.filter(({ status }) => status === 'refused').length;
  if (stopped)
    console.log(
      `It has no password for ${counted(stopped, 'user')}, whose schedules wait until they enter it.`,
    );
}

export async function importDatabase(where: DatabaseLocation): Promise<void> {
  sweepHeapEarly();
  const storage = await openStorage(where);
  try {
    const count = await importFrom(storage, () => linesIn(process.stdin));
    console.log(`Imported ${count} rows.`);
    await sayWhatUsersHear(storage);
  } finally {
    await storage.close();
  }
}
