import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

// Files share a worker: starting one per file would take most of the suite's time.
const shared = { isolate: false, restoreMocks: true, unstubGlobals: true, testTimeout: 30_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { ...shared, name: 'core', include: ['{src,mock-api,scripts,cli}/**/*.test.ts'] },
      },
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
