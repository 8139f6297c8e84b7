import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defer } from 'rxjs';
import { afterAll } from 'vitest';
import { DEMO_PASSWORD, personas, storeOwners } from '../../mock-api/personas';
import type { useMock } from '../../mock-api/testing/harness';
import { provisionalStateCodes } from '../../src/domain/places/states';
import { check } from '../check/command';

export const STATE_IDS = provisionalStateCodes({ stateIds: {} }).map((code, id) => [code, id + 1]);

const CREDENTIALS = {
  ROOMTONE_EMAIL: personas.manager.email,
  ROOMTONE_PASSWORD: DEMO_PASSWORD,
  ROOMTONE_STORE_EMAIL: storeOwners.manyStores.email,
  ROOMTONE_STORE_NUMBER: storeOwners.manyStores.storeNumber,
};

/** Runs the check on the mock's clock. `answer` is the user's, and `onWait` can press Ctrl+C. */
export function checkAgainst(mock: ReturnType<typeof useMock>) {
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-check-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  async function run({
    flags = {},
    env = {},
    config = {},
    answer = false,
    onWait = (interrupt: () => void): unknown => interrupt,
  } = {}) {
    const file = join(folder, 'config.json');
    const stateIds = Object.fromEntries(STATE_IDS);
    // As Windows PowerShell saves it.
    const json = JSON.stringify({ apiBaseUrl: '/api', stateIds, ...config });
    writeFileSync(file, `\ufeff${json}`, 'utf16le');
    const [lines, questions]: [string[], string[]] = [[], []];
    const stopping = new AbortController();
    let nowMs = 0;
    async function pass(ms: number) {
      nowMs += ms;
      await mock.advance(ms / 1000);
      await onWait(() => stopping.abort());
    }
    const passed = await check(
      { api: mock.url('/api'), config: file, ...flags },
      { ...CREDENTIALS, ...env },
      {
        print: (line) => lines.push(line),
        confirm: async (question) => questions.push(question) > 0 && answer,
        guard: (work) => work(stopping.signal),
        clock: { now: () => nowMs, after: (ms) => defer(() => pass(ms)) },
      },
    );
    const about = (call: string) => lines.find((line) => line.startsWith(`${call} `));
    return { passed, about, questions, report: lines.join('\n') };
  }

  return { run, folder };
}
