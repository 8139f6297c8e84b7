import { storeOwners } from '../../mock-api/personas';
import { doubleClick } from '../support/devtools';
import {
  alert,
  button,
  changePlayer,
  field,
  fill,
  formButton,
  goTo,
  isAt,
  link,
  picker,
  pollNow,
  toasts,
} from '../support/pages';
import {
  addPaymentMethod,
  fillBilling,
  fillCard,
  guardNumbers,
  NUMBERS,
  openAs,
} from '../support/payments';

const PHONE = { viewportWidth: 360, viewportHeight: 740 };
const WRITES = /location_zone_player/;

function muteAllShown() {
  button('Change all shown').click();
  cy.findByRole('combobox', { name: 'Action' }).select('Mute');
  button(/^Apply to/).click();
}

describe('a bulk change', () => {
  it('asks before it reaches many and before sign-out, and goes on after a reload', () => {
    cy.viewport(1440, 900);
    cy.reseed({ fleetSize: 150 });
    cy.mock('POST', '/faults', { method: 'PATCH', kind: 429, skip: 30, times: 4, retryAfter: 60 });
    cy.signIn('fleet', '/players');
    muteAllShown();
    button('Yes, change them all').click();
    cy.contains('Paused: the music service is busy');
    button('Done').click();
    button('Sign out').click();
    cy.findByRole('dialog', { name: 'Sign out now?' })
      .findByRole('button', { name: 'Close' })
      .click();
    cy.mock('DELETE', '/faults');
    cy.reload();
    toasts().should('contain', 'Mute').and('contain', 'sent to 30 of');
    link('See the change').click();
    cy.checkPage();
    button('Send the rest').click();
    // Cypress draws a line of its log for each of the hundred writes.
    cy.contains(/Waiting for the players|Finished/, { timeout: 60_000 });
    cy.received('PATCH', WRITES).then((calls) => {
      const paths = calls.filter(({ applied }) => applied).map(({ path }) => path);
      expect(new Set(paths).size).to.eq(paths.length).and.be.above(100);
    });
    button('Download CSV');
    button('Done').click();
    button('Recent changes').click();
    button(/^Mute .*\d+ rooms/);
    cy.checkPage();
  });

  it('takes a double click on "Retry the failed" for one retry', PHONE, () => {
    cy.mock('POST', '/faults', {
      method: 'PATCH',
      path: '/location_zone_player/102',
      kind: 500,
      times: 1,
    });
    cy.signIn('manager', '/players');
    muteAllShown();
    button('Retry the failed').should('be.enabled').scrollIntoView().then(doubleClick);
    button('Retry the failed').should('be.disabled');
    button('Undo').should('be.enabled');
    cy.received('PATCH', WRITES, 9).then((calls) =>
      expect(calls.map(({ body }) => body)).to.eql(Array(9).fill('mute=1')),
    );
  });
});

describe('steering', PHONE, () => {
  it('keeps the room’s name in view, and says until dismissed that the controls have moved', () => {
    cy.signIn('manager');
    picker().type('harborside patio');
    cy.findByRole('option', { name: /Patio/ });
    picker().type('{enter}');
    cy.contains('[aria-hidden] span span', 'Patio').should(([room]) =>
      expect(room.scrollWidth).to.be.at.most(room.clientWidth),
    );
    cy.focused().should('not.match', 'input');
    changePlayer('1/102', { online: false });
    cy.reload();
    cy.contains('[role=status]', /Patio is offline/)
      .should('contain', 'now for')
      .and('contain', 'Dining Room');
    cy.checkPage();
    formButton('Dismiss').click();
    pollNow();
    cy.contains('is offline').should('not.exist');
  });

  it('shows guests no Sign out while the API is down, and comes back by itself', () => {
    cy.mock('POST', '/faults', { method: 'GET', path: '/user', kind: 500 });
    cy.signIn('manager', '/wall?player=1-101');
    link('Exit wall display');
    cy.get('button').should('not.exist');
    cy.mock('DELETE', '/faults');
    pollNow();
    cy.contains('Dining Room');
  });

  it('reloads a wall that could not start, once it can', () => {
    cy.intercept({ url: '/config.json', times: 1 }, { statusCode: 503 });
    cy.clock(Date.now(), ['setInterval']);
    cy.signIn('manager', '/wall?player=1-101');
    cy.contains('config.json could not be loaded');
    cy.tick(15_000);
    cy.contains('Dining Room');
  });
});

describe('payments', PHONE, () => {
  guardNumbers();

  function pay(number) {
    fillCard(number);
    formButton('Submit').click();
  }

  it('give a receipt and the success message once, and keep the billing address', () => {
    openAs(storeOwners.manyStores);
    field('Select all').check();
    fillBilling();
    pay(NUMBERS.approved);
    alert().should('contain', 'Success: payment method has been saved');
    cy.findByRole('region', { name: 'Receipt' })
      .should('contain', 'CC xx111')
      .and('contain', 'Store');
    cy.checkPage();
    cy.contains('a', 'Update Payment').click();
    field('Billing city').should('have.value', 'Ely');
    cy.contains('label', '(done)').click();
    pay(NUMBERS.declined);
    alert().should('contain', 'DECLINED');
    cy.go('back');
    isAt('/payment_update_success');
    cy.contains(`Logged in as ${storeOwners.manyStores.email}`);
    cy.contains(/Success|Receipt/).should('not.exist');
  });

  it('leave the next person neither a card nor a login', () => {
    openAs(storeOwners.manyStores);
    cy.contains('Logged in as');
    goTo('/jj_signup');
    field('This is an ownership transfer').check();
    fill({ 'Store number(s)': 'Store 1201, Store 1202 and 1205 - 1206' });
    cy.contains('4 stores will be sent: 1201, 1202, 1205, 1206');
    formButton('Add Payment Method').click();
    addPaymentMethod(fillCard);
    formButton('Remove it');
    goTo('/jimmyjohns');
    formButton('Sign out').click();
    goTo('/jj_signup');
    formButton('Add Payment Method');
    goTo('/update_payment');
    formButton('Login');
  });

  it('say what became of one that the session did not outlive', () => {
    cy.mock('POST', '/faults', { path: '/payment/jimmyjohns', kind: 401 });
    openAs(storeOwners.manyStores);
    field('Select all').check();
    fillBilling();
    pay(NUMBERS.approved);
    formButton('Login');
    cy.contains('Your payment method was not saved.');
  });
});
