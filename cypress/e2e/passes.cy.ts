import { DEMO_PASSWORD } from '../../mock-api/personas';
import { button, field, isAt, link, toasts } from '../support/pages';

const row = (name: string) => cy.findByRole('listitem', { name });
const dialog = () => cy.findByRole('dialog');
const enterPassword = () => field('Password').type(`${DEMO_PASSWORD}{enter}`);
const token = (label = 'Link') =>
  field(label)
    .invoke('val')
    .then((text) => String(text).split('#').at(-1) ?? '');

const asPass = (bearer: string, method: string, path: string, body?: object) =>
  cy.request({ method, url: `/autopilot${path}`, auth: { bearer }, body, failOnStatusCode: false });

const opens = (bearer: string, status: number) =>
  asPass(bearer, 'GET', '/rooms').its('status').should('eq', status);

function make(name: string, submit: string | RegExp = 'Make pass') {
  field('Name').type(name);
  button(submit).click();
  isAt('/passes/cards');
}

beforeEach(() => cy.reseed({ autopilot: 'demo', fleetSize: 30 }));

it('makes a pass from Rooms, shows what it did, replaces it and revokes it', () => {
  cy.signIn('manager', '/rooms');
  link('New pass').click();
  enterPassword();
  field('Highest volume, %').type('70');
  field('Change the mix').check();
  field('Happy Hour').check();
  cy.checkPage();
  make('<b>Late</b>');
  row('<b>Late</b>').should('contain', 'Volume up to 70%').and('contain', 'Happy Hour');
  cy.checkPage();

  token().then((first) => {
    cy.window().should(({ localStorage, sessionStorage, location, history }) =>
      expect(
        JSON.stringify([{ ...localStorage }, { ...sessionStorage }, location.href, history.state]),
      ).not.to.contain(first),
    );
    asPass(first, 'GET', '/rooms').then(({ body: { rooms } }) => {
      asPass(first, 'PUT', `/rooms/${rooms[0].player}/volume`, { volume: 44 });
      asPass(first, 'POST', `/rooms/${rooms[0].player}/skip`, {});
    });

    link('History').click();
    link('Changes').click();
    cy.contains('li', 'Skipped “').should('contain', 'Sent with the pass “<b>Late</b>”');
    toasts().findByRole('link', { name: 'Show it' }).click();
    token().should('eq', first);
    button('Done').click();
    button('Leave anyway').click();
    row('<b>Late</b>').should('contain', 'just now');
    cy.checkPage();

    row('<b>Late</b>').findByRole('link', { name: 'What it did' }).click();
    cy.findByRole('region', { name: 'What it did' }).should('contain', 'Volume 44%');
    cy.window().then((window) => cy.spy(window.URL, 'createObjectURL').as('saved'));
    button('Export CSV').click();
    cy.get('@saved')
      .its('firstCall.args.0')
      .then((file) => file.text())
      .should('match', /"<b>Late<\/b>",.*"Volume 44%"/);
    cy.checkPage();

    button('Replace').click();
    field('The pass ends by itself').uncheck();
    cy.checkPage();
    button('Replace card').click();
    isAt('/passes/cards');
    opens(first, 401);
  });

  token().then((second) => {
    opens(second, 200);
    field('Link').trigger('copy');
    button('Done').click();
    row('<b>Late</b>')
      .should('contain', 'EndsNever')
      .findByRole('button', { name: 'Revoke' })
      .click();
    dialog().findByRole('button', { name: 'Revoke pass' }).click();
    toasts().should('contain', 'has been revoked');
    row('<b>Late</b>').should('not.exist');
    opens(second, 401);
  });
});

it('gives a working card, and one pass, when the reply is lost', () => {
  cy.intercept('POST', '/autopilot/passes/batch', (request) =>
    request.continue((reply) => reply.send(504, 'Gateway Timeout')),
  );
  cy.signIn('manager', '/passes/new');
  enterPassword();
  make('Only once');
  token().then((bearer) => opens(bearer, 200));
  button('Done').click();
  button('Leave anyway').click();
  cy.findAllByRole('listitem', { name: 'Only once' }).should('have.length', 1);
});

it('makes one for each store on a phone, and prints every card', () => {
  cy.viewport(320, 640);
  cy.signIn('fleet', '/passes');
  link('One for each store').click();
  enterPassword();
  field('Name');
  cy.checkPage();
  make('Staff', /^Make \d+ passes$/);
  cy.window().then((window) => cy.stub(window, 'print').as('print'));
  button(/^Print \d+ cards$/)
    .should('be.enabled')
    .click()
    .then((print) =>
      cy
        .get('[aria-label=Cards] svg[aria-label^="QR code for Staff, "]')
        .should('have.length', /\d+/.exec(print.text())?.[0]),
    );
  cy.get('@print').should('have.been.calledOnce');
  cy.checkPage();
  cy.window().trigger('afterprint');
  button('Done').click();
  cy.findByRole('searchbox', { name: 'Search passes' }).type('staff');
  button(/^Revoke (these|all) \d+ passes$/);
  cy.checkPage();
});

it('asks for the password, and gives an IT contact a key for scripts', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('it', '/players');
  link('Passes').click();
  enterPassword();
  cy.contains('No passes yet');
  cy.checkPage();
  link('New pass').click();
  make('Dashboard', 'Make key');
  cy.findByRole('list', { name: 'Cards' }).should('not.exist');
  cy.checkPage();
  token('Key for scripts').then((key) =>
    asPass(key, 'GET', '/status').its('status').should('eq', 200),
  );
});

it('shows nothing of passes without Autopilot', () => {
  cy.reseed();
  cy.signIn('manager', '/passes');
  isAt('/');
  link('Rooms').click();
  link('QR cards');
  cy.findByRole('link', { name: /^(New pass|Passes)$/ }).should('not.exist');
});
