import { setImmediate } from 'node:timers/promises';

/** Lets waiting requests in. After an I/O callback, the first turn comes before any is looked for. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
