import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** The real `sqlite3` shell on a folder's database, open until `quit` or the end of the test. */
export function sqliteShell(folder: string) {
  const shell = spawn('sqlite3', ['-bail', join(folder, 'autopilot.db')], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(shell, 'close');
  const lines = createInterface({ input: shell.stdout })[Symbol.asyncIterator]();
  onTestFinished(() => void shell.kill());
  return {
    /** For statements that print one line between them. */
    async ask(statements: string): Promise<string | undefined> {
      shell.stdin.write(`${statements};\n`);
      return (await lines.next()).value as string | undefined;
    },
    quit: () => (shell.stdin.end(), closed),
  };
}
