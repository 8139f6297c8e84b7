import { readdirSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { DIALECTS } from './mock-api/options.ts';

// The dialect reaches a test through `liveMock`, so the others would only repeat themselves.
const LIVE_ADAPTER_TESTS = readdirSync('src/adapters', { recursive: true, encoding: 'utf8' })
  .map((file) => `src/adapters/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('liveMock'));

// Files share a worker: starting one per file would take most of the suite's time.
const shared = {
  isolate: false,
  // Times are written in the reader's locale.
  env: { LC_ALL: 'en_US.UTF-8' },
  experimental: { fsModuleCache: true },
  restoreMocks: true,
  unstubGlobals: true,
  unstubEnvs: true,
  // These only end a hang, so they leave room for a slow, busy machine.
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    // Vitest would leave one core free, and the static checks need it for only part of the run.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['{src,mock-api,scripts,cli,demo,autopilot}/**/*.test.ts'],
          exclude: ['**/*.slow.test.ts'],
        },
      },
      ...DIALECTS.filter((dialect) => dialect !== 'standard').map((dialect) => ({
        test: {
          ...shared,
          name: dialect,
          include: LIVE_ADAPTER_TESTS,
          provide: { dialect },
        },
      })),
      {
        plugins: [react()],
        test: {
          ...shared,
          name: 'views',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['src/testing/dom-setup.ts'],
        },
      },
    ],
  },
});
