import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import './commands';

beforeEach(() => {
  cy.reseed();
});

// A service worker would outlive its test. `npm run test:nginx` tries it.
Cypress.on('window:before:load', ({ Navigator }) => delete Navigator.prototype.serviceWorker);
