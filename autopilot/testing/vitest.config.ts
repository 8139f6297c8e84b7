import { defineConfig } from 'vitest/config';

// `npm run test:autopilot`: the same tests over PostgreSQL, and those that are too slow for `npm test`.
export default defineConfig({
  test: {
    include: ['{cli/,}autopilot/**/*.test.ts'],
    env: { TEST_POSTGRES: '1', LC_ALL: 'en_US.UTF-8' },
    testTimeout: 600_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
