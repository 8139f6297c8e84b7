// A test runner for Stryker. The domain's tests are plain functions, so a mutant needs no new Vitest
// worker: its test files are evaluated afresh in this process, which is many times quicker.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import * as assertions from '@vitest/expect';
import * as spies from '@vitest/spy';
import { buildSync } from 'esbuild';

const { chai, JestAsymmetricMatchers, JestChaiExpect, JestExtend } = assertions;
[JestExtend, JestChaiExpect, JestAsymmetricMatchers].forEach((plugin) => chai.use(plugin));
Object.defineProperty(globalThis, assertions.GLOBAL_EXPECT, {
  value: chai.expect,
  configurable: true,
});

/** The rules for lists are tested through their service, with real files. */
const TEST_FOLDERS = ['src/domain', 'src/services/lists', 'autopilot/rules'];

const stryker = (globalThis.__stryker__ ??= {});
const require = createRequire(import.meta.url);
const bundles = new Map();

/** Evaluates a test file, with all that it imports of the project, and gives its tests. */
function testsOf(file) {
  if (!bundles.has(file)) {
    const options = {
      entryPoints: [resolve(file)],
      bundle: true,
      packages: 'external',
      format: 'cjs',
      write: false,
    };
    bundles.set(file, new Function('require', 'module', buildSync(options).outputFiles[0].text));
  }
  const tests = [];
  const withEach = (define) =>
    Object.assign(define, {
      each: (rows) => (name, run) =>
        rows.forEach((row) =>
          define(name, () => (rows.every(Array.isArray) ? run(...row) : run(row))),
        ),
    });
  const vitest = {
    expect: chai.expect,
    vi: spies,
    describe: withEach((_, run) => run()),
    it: withEach((name, run) => tests.push({ id: `${file}#${tests.length}`, name, run })),
  };
  bundles.get(file)((name) => (name === 'vitest' ? vitest : require(name)), {});
  return tests;
}

const runner = {
  capabilities: () => ({ reloadEnvironment: true }),

  async dryRun() {
    const files = TEST_FOLDERS.flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    ).filter((file) => file.endsWith('.test.ts'));
    const tests = [];
    for (const { id, name, run } of files.flatMap(testsOf)) {
      stryker.currentTestId = id;
      const startMs = performance.now();
      await run();
      tests.push({
        id,
        name: `${id} ${name}`,
        status: 0,
        timeSpentMs: performance.now() - startMs,
      });
    }
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  },

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    for (const file of new Set(testFilter.map((id) => id.split('#')[0]))) {
      try {
        for (const { id, run } of testsOf(file)) if (testFilter.includes(id)) await run();
      } catch (error) {
        return { status: 'killed', killedBy: [], failureMessage: String(error), nrOfTests: 1 };
      }
    }
    return { status: 'survived', nrOfTests: testFilter.length };
  },
};

export const strykerPlugins = [{ kind: 'TestRunner', name: 'in-process', factory: () => runner }];
