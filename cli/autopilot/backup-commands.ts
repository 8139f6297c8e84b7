import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { exportTo, importFrom } from '../../autopilot/storage/backup';
import { openStorage, type DatabaseLocation } from '../../autopilot/storage/storage';
import { UsageError } from '../usage-error';

export async function exportDatabase(where: DatabaseLocation): Promise<void> {
  if ('folder' in where && !existsSync(`${where.folder}/autopilot.db`))
    throw new UsageError(`There is no database in ${where.folder}. Name its folder with --data.`);
  const storage = await openStorage(where);
  try {
    await exportTo(storage, (line) => process.stdout.write(line) || once(process.stdout, 'drain'));
  } finally {
    await storage.close();
  }
}

export async function importDatabase(where: DatabaseLocation): Promise<void> {
  const storage = await openStorage(where);
  try {
    const count = await importFrom(storage, () => createInterface({ input: process.stdin }));
    console.log(`Imported ${count} rows.`);
  } finally {
    await storage.close();
  }
}
