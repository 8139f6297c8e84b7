import { DEMO_PASSWORD } from '../../mock-api/personas';
import { button, field, heading, isAt, link, toasts } from '../support/pages';

const part = (name: string | RegExp) => cy.findByRole('region', { name });

it('leads from Locations to a store, where a room is steered and a pass is begun', () => {
  cy.reseed({ autopilot: 'demo' });
  cy.signIn('manager', '/locations');
  link('Juniper & Rye Harborside').click();
  isAt('/locations/301/overview');
  part('Hours').should('contain', 'Time zone');
  part('Plans').should('not.contain', 'Loading');
  part('Passes').should('contain', 'Front counter');
  part(/Uptime/).should('contain', '%');
  part('Details').should('contain', 'Portland');
  cy.checkPage();

  part('Patio').findByRole('button', { name: 'Mute' }).click();
  toasts().should('contain', 'Volume muted');

  button('Edit hours').click();
  field('Password').type(`${DEMO_PASSWORD}{enter}`);
  cy.findByRole('dialog', { name: /Harborside/ })
    .findByRole('button', { name: 'Cancel' })
    .click();

  link('Open in Rooms').click();
  link('Store page').click();
  link('New pass').click();
  cy.location('search').should('eq', '?location=301');
});

it('keeps its other parts when one fails', () => {
  cy.reseed({ autopilot: 'demo' });
  cy.intercept('/autopilot/hours', { statusCode: 400, body: {} });
  cy.signIn('manager', '/locations/301/overview');
  part('Hours').should('contain', 'Its hours could not be loaded');
  part('Passes').should('contain', 'Front counter');
  part('Patio').should('contain', 'Sunday Brunch');
});

it("has rooms and details without Autopilot, and fetches none of Autopilot's code", () => {
  cy.signIn('manager', '/locations/301/overview');
  part('Patio').should('contain', 'Sunday Brunch');
  part('Details').should('contain', 'Portland');
  cy.window().then(({ performance }) => {
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    expect(fetched.filter((name) => name.includes('autopilot'))).to.eql([]);
  });
  cy.visit('/locations/999/overview');
  heading('This store is not on your account');
});

it('tells a new account what to do first, and ticks it off', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/overview');
  part('Get started').should('contain', '0 of 4 done');
  cy.checkPage();
  link('Make a staff pass').click();
  field('Password').type(`${DEMO_PASSWORD}{enter}`);
  cy.get('input[type=password]').should('not.exist');
  cy.visit('/overview');
  part('Get started').should('contain', '1 of 4 done');
  button('Dismiss').click();
  cy.reload();
  part('Outages');
  part('Get started').should('not.exist');
});
