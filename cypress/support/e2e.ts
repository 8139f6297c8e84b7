import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import './commands';

beforeEach(() => {
  cy.reseed();
});
