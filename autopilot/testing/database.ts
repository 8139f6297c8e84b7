import { randomUUID } from 'node:crypto';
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

export async function newStorage(onPostgres = HAS_POSTGRES): Promise<Storage> {
  const storage = await openStorage(onPostgres ? await newPostgres() : { folder: null });
  onTestFinished(() => storage.close());
  return storage;
}
