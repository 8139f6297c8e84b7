import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { DIALECTS } from './mock-api/options.ts';

// CI's run, which need not stay under three minutes.
const IS_FULL = process.env.FAULT_MATRIX === 'full';

// Files share a worker: starting one per file would take most of the suite's time.
const shared = {
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
  unstubEnvs: true,
  // These only end a hang, so they leave room for a slow, busy machine.
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    // Vitest would leave one core free, and the static checks need it for only half of the run.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['{src,mock-api,scripts,cli,demo,autopilot}/**/*.test.ts'],
          exclude: ['**/*.slow.test.ts', ...(IS_FULL ? [] : ['autopilot/engine/cases.test.ts'])],
        },
      },
      ...DIALECTS.filter((dialect) => dialect !== 'standard').map((dialect) => ({
        test: {
          ...shared,
          name: dialect,
          include: ['src/adapters/**/*.test.ts'],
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
