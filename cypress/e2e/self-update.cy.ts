import { tellBrowser } from '../support/devtools';
import { button, field, heading, openFromMenu } from '../support/pages';

const BANNER = 'There was a problem loading your information';
const SUPPORT_CHUNK = /\/assets\/support-[\w-]{8}\.js$/;

/** Every load of the page reads its configuration once. */
const hasLoaded = (times) => cy.get('@load.all').should('have.length', times);

// A cached chunk would never be asked for, and so never be missing.
before(() => tellBrowser('Network.setCacheDisabled', { cacheDisabled: true }));
after(() => tellBrowser('Network.setCacheDisabled', { cacheDisabled: false }));

beforeEach(() => {
  cy.intercept('/config.json').as('load');
});

it('announces a new version, waits for unsaved input, and reloads 10 s after it', () => {
  cy.mock('POST', '/version', { version: '1.0.0' });
  cy.intercept('/version.txt?timestamp=*').as('check');
  cy.clock(Date.now(), ['setInterval', 'clearInterval', 'Date']);
  cy.signIn('manager', '/support/contact');
  cy.wait('@check');
  field('Message').type('Half a thought');
  field(/Attach the details/);
  cy.mock('POST', '/version', { version: '1.1.0' });
  cy.tick(600_000);
  cy.contains('This page will reload when you have finished');
  cy.tick(20_000);
  field('Message').should('have.value', 'Half a thought').clear();
  cy.contains('This page will reload in 10 seconds');
  cy.tick(9999);
  hasLoaded(1);
  cy.tick(1);
  hasLoaded(2);
  button('Send message');
  cy.contains('A new version').should('not.exist');
});

it('recovers from a missing chunk with one reload', () => {
  cy.intercept({ url: SUPPORT_CHUNK, times: 1 }, { statusCode: 404 });
  cy.signIn('manager');
  openFromMenu('Support');
  heading('Find an answer');
  hasLoaded(2);
});

it('shows the banner, and does not loop, when the chunk stays missing', () => {
  cy.intercept(SUPPORT_CHUNK, { statusCode: 404 });
  cy.signIn('manager');
  openFromMenu('Support');
  cy.contains(BANNER);
  openFromMenu('Locations');
  field('Search stores');
  hasLoaded(2);
});
