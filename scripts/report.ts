import { mkdirSync, writeFileSync } from 'node:fs';

/** Leaves a suite's totals for CI to add up, and sets the exit code by them. */
export function report(suite: string, passed: number, failed: number): void {
  mkdirSync('reports', { recursive: true });
  writeFileSync(`reports/${suite}.json`, JSON.stringify({ passed, failed }));
  process.exitCode = failed || !passed ? 1 : 0;
}
