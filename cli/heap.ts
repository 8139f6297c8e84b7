import { setFlagsFromString } from 'node:v8';

/** Left alone on a large machine, the heap grows to several times what it holds before it is swept. */
export const sweepHeapEarly = (): void => setFlagsFromString('--heap-growing-percent=30');
