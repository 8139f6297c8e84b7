import { button, field, heading, link } from '../support/pages';

const tour = () => cy.findByRole('group', { name: 'Tour' });

function makeLink(company, key = Cypress.env('teamKey')) {
  cy.visit(`${Cypress.env('hostedUrl')}/new`);
  field('Team key').type(key);
  field('Prospect’s name').type(company);
  field('Kind of business').select('Hotel');
  field('Color').invoke('val', '#ffd400');
  button('Make the link').click();
}

const openLink = () => field('Link').should('be.visible').invoke('val').then(cy.visit);

it('makes a link, whose visitor is toured through a demo in their own name, on a phone', () => {
  cy.viewport(360, 740);
  makeLink('Anyone', 'not the key');
  cy.findByRole('alert').should('contain', 'not the team’s key');
  makeLink('<b>Solstice</b> Inns');
  cy.findByRole('img', { name: 'QR code of the link' })
    .should('have.prop', 'naturalWidth')
    .and('be.above', 0);
  cy.checkPage();
  openLink();

  cy.title().should('contain', '<b>Solstice</b> Inns');
  for (const shows of [
    'Change mix',
    'Save scene',
    'Cocktail hour',
    'Worst stores',
    'Around what time?',
    'Save scene',
  ]) {
    cy.get('main').contains(shows);
    cy.findByRole('complementary', { name: 'Demo' }).contains('This is a demo');
    cy.checkPage();
    tour()
      .findByRole('button', { name: /Next|Finish/ })
      .click();
  }
  cy.reload();
  button('Take the tour').click();
  tour().contains('1 of 6');
  button('Change mix');
  button('Close the tour').click();
  cy.findByRole('group', { name: 'Tour' }).should('not.exist');

  cy.visit(`${Cypress.env('hostedUrl')}/wall`);
  cy.contains('Exit wall display');
  // A click fails on what is covered.
  cy.contains('This is a demo').click();

  cy.visit(`${Cypress.env('hostedUrl')}/__mock/`);
  cy.contains('Demo for <b>Solstice</b> Inns');
  cy.contains('details', 'Expire the session').should('not.have.attr', 'open');
  cy.contains('details', 'Dress it for a prospect').should('have.attr', 'hidden');
});

it('leaves nothing of one prospect’s demo in the next, and says when a demo has ended', () => {
  makeLink('First Prospect');
  openLink();
  button('Close the tour').click();
  makeLink('Second Prospect');
  openLink();
  tour().contains('1 of 6');
  button('Change mix');
  cy.contains('First Prospect').should('not.exist');

  cy.clearCookies();
  cy.document().then((page) => page.dispatchEvent(new Event('visibilitychange')));
  link('Start it again').click();
  button('Change mix');

  cy.clearCookies();
  makeLink('Third Prospect');
  field('Link')
    .should('be.visible')
    .invoke('val')
    .then((url) => {
      for (let visitor = 0; visitor < 3; visitor++) {
        cy.request({ method: 'POST', url, body: {}, failOnStatusCode: false });
        cy.clearCookies();
      }
    });
  openLink();
  heading('A demo for Third Prospect');
  cy.findByRole('alert').should('contain', 'as many visitors as it can take');
  cy.checkPage();
});
