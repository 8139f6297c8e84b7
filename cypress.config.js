import createBundler from '@bahmutov/cypress-esbuild-preprocessor';
import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 800,
  // A simulated player takes a second or two to act, and the next poll a little longer.
  defaultCommandTimeout: 20_000,
  retries: 0,
  // Browsers resolve this name themselves; the system's resolver, which Cypress asks, may not.
  hosts: { 'partner.localhost': '127.0.0.1' },
  video: false,
  fixturesFolder: false,
  numTestsKeptInMemory: 0,
  keystrokeDelay: 0,
  e2e: {
    setupNodeEvents(on) {
      on('file:preprocessor', createBundler());
    },
  },
});
