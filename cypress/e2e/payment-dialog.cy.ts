import { press } from '../support/devtools';
import { alert, field, fill, formButton } from '../support/pages';
import { fillBankAccount, fillCard, guardNumbers, NUMBERS } from '../support/payments';

const openDialog = () => cy.get('[aria-label=Stores] button').first().click();

function visit() {
  cy.signIn('manager', '/update_payments');
  openDialog();
}

describe('the Add Payment Method dialog', { viewportWidth: 360, viewportHeight: 740 }, () => {
  guardNumbers();

  it('points out what is missing, keeps the caret in a card number, and saves the card', () => {
    visit();
    cy.findByRole('dialog', { name: 'Add Payment Method' }).within(() => {
      formButton('Submit').click();
      field('Card first name').should('be.focused');
      field('Notifications').should('contain', 'Errors');
    });
    cy.checkPage();
    formButton('Card number is required').click();
    press('37828224', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Backspace', '90');
    field('Card number').should('have.value', '3789 08224');
    press('ArrowLeft', 'ArrowLeft', 'Delete', '1');
    field('Card number').should('have.value', '3789 18224');
    field('Card type').should('have.value', 'AmEx');

    fillCard('4111-1111-1111-1112');
    cy.contains('A digit may be mistyped');
    formButton('Submit').click();
    cy.contains('CC xx112 saved');
    cy.received('POST', '/payment')
      .its('0.fields.one_time_token')
      .should('match', /^card\.demo-sandbox\./);
    cy.received('POST', '/event', 2)
      .its('1.fields')
      .should('include', { web_tracking_event_type_id: '11', page_name: 'PaymentMethod' });
    cy.checkPage();

    openDialog();
    field('Card number').should('have.value', '');
    // A drag that ends on the backdrop clicks it, but only a click that began there closes.
    field('Card first name').trigger('mousedown');
    cy.get('dialog')
      .then(([dialog]) => dialog.click())
      .should('exist');
    cy.get('dialog').then(([dialog]) => dialog.click());
    cy.get('dialog').should('not.exist');
  });

  it('ends each of the provider’s failures in a message and a form that still works', () => {
    cy.mock('PATCH', '/config', { requestTimeoutSeconds: 2, payment: { sandbox: false } });
    let isBlocked = true;
    cy.intercept('/__mock/tokenizer.js', (request) =>
      isBlocked ? request.destroy() : request.continue(),
    );
    visit();
    fillBankAccount();
    formButton('Submit').click();
    alert()
      .should('contain', 'The payment provider could not be loaded')
      .then(() => (isBlocked = false));
    for (const [number, message] of [
      [NUMBERS.providerSilent, 'The payment provider did not answer'],
      [NUMBERS.refused, 'Invalid account number.'],
      [NUMBERS.declined, 'ERROR: DECLINED BY THE ISSUING BANK'],
    ]) {
      fill({ 'Account number': `${number}{enter}` });
      alert().should('contain', message);
    }
    fill({ 'Account number': `${NUMBERS.account}{enter}` });
    cy.contains('ACH xx789 saved');
    cy.received('POST', '/payment', 2)
      .its('1.fields.one_time_token')
      .should('match', /^ach\.demo-default\./);
  });
});
