import { button, field, heading, link, volumeSlider } from '../support/pages';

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
    'Rooms most offline',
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

it('gives a pass to a phone that has no cookie, and shows at once what it does', () => {
  const hosted = Cypress.env('hostedUrl');
  makeLink('Harbor Inns');
  openLink();
  button('Change mix');
  cy.visit(`${hosted}/__mock/`);
  button('Show a pass').click();
  cy.findByRole('img', { name: 'QR code of the pass' })
    .should('have.prop', 'naturalWidth')
    .and('be.above', 0);
  cy.checkPage();
  link('Open it here').invoke('attr', 'href').as('pass', { type: 'static' });
  link('Watch the room').invoke('removeAttr', 'target').click();
  const firstRoom = () => cy.findAllByRole('slider').first();
  firstRoom().should('have.attr', 'aria-valuetext', '87%');

  cy.intercept('/__mock/pass').as('asked');
  cy.wait('@asked');
  cy.get<string>('@pass').then((address) => {
    const { searchParams, hash } = new URL(address);
    const url = `${hosted}/pass/${searchParams.get('sandbox')}/autopilot/rooms/1-101/volume`;
    cy.request({ method: 'PUT', url, auth: { bearer: hash.slice(1) }, body: { volume: 60 } });
  });
  firstRoom().should('have.attr', 'aria-valuetext', '60%');

  cy.getCookie('roomtone-demo').as('cookie', { type: 'static' });
  cy.visit(`${hosted}/new`);
  cy.clearCookies();
  cy.clearAllLocalStorage();
  cy.viewport(320, 568);
  cy.get<string>('@pass').then(cy.visit);
  cy.title().should('contain', 'Harbor Inns');
  cy.findByRole('complementary', { name: 'Demo' }).contains('This is a demo');
  cy.get('img').each((image) =>
    cy.wrap(image).should('have.prop', 'naturalWidth').and('be.above', 0),
  );
  cy.checkPage();
  cy.intercept('PUT', '/pass/*/autopilot/rooms/*/volume').as('turned');
  volumeSlider();
  button('Volume down').click();
  cy.wait('@turned').its('response.statusCode').should('eq', 204);
  cy.getCookies().should('be.empty');

  // Its owner opens another link, which ends the sandbox.
  cy.get<Cypress.Cookie>('@cookie').then(({ name, value }) => cy.setCookie(name, value));
  const dressing = { company: 'Next', kind: 'gym', color: '#000000', locations: 1 };
  cy.request('POST', `${hosted}/new`, { key: Cypress.env('teamKey'), ...dressing }).then(
    ({ body }) => cy.request('POST', body.link, {}),
  );
  cy.document().then((page) => page.dispatchEvent(new Event('visibilitychange')));
  heading('This demo has ended');
  cy.checkPage();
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
      for (let visitor = 0; visitor < 4; visitor++) {
        cy.request({ method: 'POST', url, body: {}, failOnStatusCode: false });
        cy.clearCookies();
      }
    });
  openLink();
  heading('A demo for Third Prospect');
  cy.findByRole('alert').should('contain', 'as many visitors as it can take');
  cy.checkPage();
});
