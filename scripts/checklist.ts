import { report } from './report';

/** A suite of named checks for a script. One that throws has failed, and the rest still run. */
export function checklist(suite: string) {
  let passed = 0;
  let failed = 0;
  return {
    async check(name: string, run: () => unknown): Promise<void> {
      try {
        await run();
        passed++;
        console.log(`ok   ${name}`);
      } catch (error) {
        failed++;
        console.log(`FAIL ${name}\n${(error as Error).message}`);
      }
    },
    finish: () => report(suite, passed, failed),
  };
}
