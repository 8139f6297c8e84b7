import { setImmediate } from 'node:timers/promises';

/** Lets waiting requests in. After an I/O callback, the first turn comes before any is looked for. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** The usual size is for a statement, whose parameters both databases limit. */
export function chunksOf<T>(items: T[], size = 1000): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** SQLite answers without ever giving way, as a long loop does. So other work gets a turn before each of several chunks. */
export async function inChunks<T, Row>(
  items: T[],
  run: (some: T[]) => Promise<Row[]> | Row[],
  size?: number,
): Promise<Row[]> {
  const [chunks, parts] = [chunksOf(items, size), [] as Row[][]];
  for (const some of chunks) {
    if (chunks.length > 1) await giveWay();
    parts.push(await run(some));
  }
  return parts.flat();
}
