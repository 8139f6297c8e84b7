import { fleetStoreOwner, storeOwners } from '../../mock-api/personas';
import { clickRepeatedly, press } from '../support/devtools';
import { itOnce } from '../support/dialect';
import { alert, field, fill, formButton } from '../support/pages';
import {
  fillBankAccount,
  fillBilling,
  fillCard,
  guardNumbers,
  logIn,
  NEXT_YEAR,
  NUMBERS,
  openAs,
} from '../support/payments';

const PATH = '/payment/jimmyjohns';
const SAVED = 'Success: payment method has been saved';

function isInView(element: JQuery) {
  const { top, bottom } = element[0].getBoundingClientRect();
  expect([top >= 0, bottom <= Cypress.config('viewportHeight')], 'in view').to.eql([true, true]);
}

describe('updating a payment method', { viewportWidth: 360, viewportHeight: 740 }, () => {
  guardNumbers();

  it('takes a redirected chain user from the splash to success by keyboard, with one payment', () => {
    cy.mock('POST', '/faults', { path: PATH, kind: 'delay', delayMs: 400 });
    cy.signIn('chain', '/players');
    cy.contains('Signed in as chain@example.com');
    cy.location('pathname').should('eq', '/jimmyjohns');
    cy.checkPage();
    formButton('Sign out').focus();
    press('Tab', 'Tab', 'Enter');
    field('Email').should('have.value', 'chain@example.com');
    cy.get('main').should('be.focused');
    press('Tab', 'Tab', '0042', 'Enter');
    cy.contains('For Store 0042');
    cy.get('[type=checkbox]').should('not.exist');
    field('Card first name').focus();
    press(
      'Ada',
      'Tab',
      'Reyes',
      'Tab',
      NUMBERS.approved,
      'Tab',
      '01',
      'Tab',
      NEXT_YEAR,
      'Tab',
      NUMBERS.cvv,
    );
    press(
      'Tab',
      'Tab',
      'Tab',
      '1 Elm',
      'Tab',
      'Ely',
      'Tab',
      'Mas',
      'Tab',
      '02134',
      'Tab',
      'a@b.co',
    );
    press('Enter', 'Enter', 'Enter');
    alert().should('have.text', SAVED);
    cy.location('pathname').should('eq', '/payment_update_success');
    cy.received('POST', PATH).should('have.length', 1).its('0.fields').should('include', {
      name: 'Ada Reyes',
      type: 'card',
      'location[address][0][postal]': '02134',
    });
    formButton('Sign out').click();
    formButton('Sign In');
  });

  itOnce('takes a burst of taps for one payment, and leaves its receipt in view', () => {
    cy.mock('POST', '/faults', { path: PATH, kind: 'delay', delayMs: 400 });
    openAs(storeOwners.oneStore);
    fillCard();
    fillBilling();
    formButton('Submit').then((button) => clickRepeatedly(button, 25, 100));
    cy.location('pathname').should('eq', '/payment_update_success');
    cy.get('dialog').should('not.exist');
    cy.get('[aria-label=Receipt]').should(isInView);
    cy.received('POST', PATH).should('have.length', 1);
  });

  it('lists what is missing, then pays for chosen stores in Canada by ACH', () => {
    openAs({ ...storeOwners.manyStores, storeNumber: '7' });
    alert().should('have.text', 'Invalid email or store number.  Please try again');
    cy.checkPage();
    logIn(storeOwners.manyStores);
    cy.contains('Logged in as owner@example.com');
    formButton('Submit').click();
    cy.get('[aria-label=Notifications]')
      .should('contain', 'Errors')
      .and('contain', 'Billing email is required');
    alert().should('be.focused').find('li').should('have.length', 13);
    cy.window().its('scrollY').should('eq', 0);
    cy.checkPage();
    alert().contains('Card type is required').click();
    field('Card type').should('be.focused').and('have.attr', 'aria-invalid', 'true');

    field('Search stores').type('121{enter}');
    field('Select all matches').check();
    cy.contains('5 of 14 selected');
    cy.contains('You must select at least one location').should('not.exist');
    fillBankAccount();
    fillBilling();
    fill({ 'Billing country': 'France' });
    field('Billing state').should('not.exist');
    fill({ 'Billing country': 'Canada' });
    field('Billing province').should('have.value', '').select('Ontario');
    formButton('Submit').dblclick();
    alert().should('have.text', SAVED);
    cy.received('POST', PATH)
      .should('have.length', 1)
      .its('0.fields')
      .should('include', { type: 'ach', 'location[address][0][country_id]': '42' });
    cy.mock('GET', '/inbox').its('payments.0.fields.locationIds').should('have.length', 5);
  });

  it('explains each failure, keeps what was typed even past the session’s end, and retries with a new token', () => {
    cy.mock('PATCH', '/config', { requestTimeoutSeconds: 2 });
    openAs(storeOwners.oneStore);
    fillCard();
    fillBilling();
    for (const [number, message] of [
      [
        NUMBERS.refused,
        'There was a problem saving your payment information: Invalid credit card number.',
      ],
      [NUMBERS.declined, 'ERROR: DECLINED BY THE ISSUING BANK'],
      [NUMBERS.rejected, '- The postal code does not match the account.'],
      [NUMBERS.serverSilent, 'We could not confirm whether your payment method was saved'],
    ]) {
      fill({ 'Card number': `${number}{enter}` });
      alert().should('contain', message).and('be.focused');
    }
    cy.checkPage();

    // Enter in a field never stands for "Send it anyway".
    for (const number of [NUMBERS.declined, NUMBERS.approved]) {
      fill({ 'Card number': `${number}{enter}` });
      cy.focused().should('contain', 'CC xx341 was sent for Store 0042').and(isInView);
    }
    cy.checkPage();
    cy.mock('POST', '/sessions/expire');
    formButton('Send it anyway').click();
    cy.contains('Your session has ended');
    cy.get('main').should('be.focused');
    cy.window().its('scrollY').should('eq', 0);
    fill({ 'Store number': '0042{enter}' });
    field('Card CVV').should('have.value', NUMBERS.cvv);
    cy.contains('Your payment method has not been saved yet');
    formButton('Submit').click();
    formButton('Send it anyway').click();
    alert().should('have.text', SAVED);
    cy.received('POST', PATH).then((requests) => {
      const tokens = requests
        .filter(({ status }) => status !== 419)
        .map(({ fields }) => fields.one_time_token);
      expect([tokens.length, new Set(tokens).size]).to.eql([5, 5]);
    });
  });

  it('offers batches for more stores than one submission covers, and refuses provisional ids', () => {
    cy.reseed({ fleetSize: 451 });
    cy.mock('PATCH', '/config', { payment: { sandbox: false } });
    openAs(fleetStoreOwner);
    field('Select all').check();
    fill({ 'Billing state': 'MA' });
    cy.contains('not set up for billing addresses in Massachusetts');
    formButton('Submit').click();
    alert().should('contain', 'at most 450 stores, and 451 are selected');
    fill({ 'Select a batch': '0' });
    cy.contains('450 of 451 selected');
    alert().should('not.contain', 'at most 450');
  });

  it('sends an owner without stores to support, and goes home at a logout or a refusal', () => {
    openAs(storeOwners.noStores);
    cy.contains('h2', 'You do not have any locations associated with your account');
    cy.contains('a', 'Back to home').should('have.attr', 'href', '/jimmyjohns');
    cy.checkPage();
    formButton('Logout').click();
    cy.contains('a', 'Update Payment').click();
    formButton('Login');

    cy.mock('POST', '/faults', { path: '/user', kind: 403 });
    logIn(storeOwners.oneStore);
    cy.contains('You have been logged out');
    cy.location('pathname').should('eq', '/jimmyjohns');
  });
});
