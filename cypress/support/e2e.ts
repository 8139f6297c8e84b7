import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import './commands';
import { tellBrowser } from './devtools';

// A slowed browser brings out the races that a quick one wins.
before(() => {
  const rate = Cypress.env('slowdown');
  if (rate) tellBrowser('Emulation.setCPUThrottlingRate', { rate });
});

beforeEach(() => {
  cy.reseed();
});

// A service worker would outlive its test. `npm run test:hosts` tries it.
Cypress.on('window:before:load', ({ Navigator }) => delete Navigator.prototype.serviceWorker);

// Nobody can answer "Leave this page?", so a test that failed on a draft would stall the run for good.
Cypress.on('window:before:load', ({ BeforeUnloadEvent }) => {
  BeforeUnloadEvent.prototype.preventDefault = () => {};
});
