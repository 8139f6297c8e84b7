import { once } from 'node:events';

export const stopSignal = (): Promise<unknown> =>
  Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
