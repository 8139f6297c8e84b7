import { createInterface } from 'node:readline';
import { SystemClock } from '../../src/adapters/browser/system-clock';
import type { Clock } from '../../src/ports/clock';

/** Whoever runs the check. */
export interface Terminal {
  print(text: string): void;
  confirm(question: string): Promise<boolean>;
  /** Runs work that Ctrl+C must ask to stop, and not kill. */
  guard<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
  clock: Clock;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

// Questions and asides go to standard error, which leaves standard output to --json.
export const processTerminal: Terminal = {
  print: console.log,
  clock: new SystemClock(),

  async confirm(question) {
    process.stderr.write(`${question} [y/N] `);
    const lines = createInterface({ input: process.stdin });
    const { value = '' } = await lines[Symbol.asyncIterator]().next();
    lines.close();
    return /^y(es)?$/i.test(value.trim());
  },

  async guard(work) {
    const stopping = new AbortController();
    const stop = () => {
      console.error('\nStopping, once the player has been put back.');
      stopping.abort();
    };
    STOP_SIGNALS.forEach((name) => process.on(name, stop));
    try {
      return await work(stopping.signal);
    } finally {
      STOP_SIGNALS.forEach((name) => process.off(name, stop));
    }
  },
};
