import { setFlagsFromString } from 'node:v8';

/** Left alone on a large machine, the heap grows to several times what it holds before it is swept. */
export const sweepHeapEarly = (): void => setFlagsFromString('--heap-growing-percent=30');

/** Each thread that optimises SQLite's WebAssembly keeps the memory that it took. Call this before SQLite loads. */
export const compileOnOneThread = (): void => setFlagsFromString('--wasm-num-compilation-tasks=1');
