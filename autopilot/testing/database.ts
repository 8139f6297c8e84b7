import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openStorage, Storage } from '../storage/storage';

/** `npm run test:autopilot` sets this, and finds its server by the usual PG variables. */
export const HAS_POSTGRES = process.env.TEST_POSTGRES === '1';

async function administer(statement: string): Promise<void> {
  const client = new pg.Client();
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new database, which is dropped when the test ends. */
export async function newPostgres(): Promise<{ url: string }> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return { url: `postgres:///${name}` };
}

/** A new folder, which is removed when the test ends. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** It is closed when the test ends. */
export async function closing(opening: Promise<Storage>): Promise<Storage> {
  const storage = await opening;
  onTestFinished(() => storage.close());
  return storage;
}

export async function newStorage(onPostgres = HAS_POSTGRES): Promise<Storage> {
  if (onPostgres) return closing(openStorage(await newPostgres()));
  const storage = await closing(openStorage({ folder: newFolder() }));
  // No test cuts the power, and most would only wait for the disk.
  await sql`pragma synchronous=off`.execute(storage.db);
  return storage;
}
