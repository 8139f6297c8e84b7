import { devtools } from '../support/devtools';
import { itOnce } from '../support/dialect';
import { alert, field, fill, formButton } from '../support/pages';
import {
  addPaymentMethod,
  fillBankAccount,
  fillCard,
  fillCommonPart,
  guardNumbers,
  NUMBERS,
} from '../support/payments';

const PATH = '/onboarding/jimmyjohns';
const inTimeZone = (timezoneId) =>
  cy.then(() => devtools('Emulation.setTimezoneOverride', { timezoneId }));

describe('the splash and the activation form', { viewportWidth: 360, viewportHeight: 740 }, () => {
  guardNumbers();
  afterEach(() => inTimeZone(''));

  itOnce('gives help and documents at any unknown address', () => {
    cy.visit('/jimmyjohns/nothing-here');
    for (const [topic, fact] of [
      ['PC Requirements', '2 GB RAM'],
      ['Installation', '3 business days'],
      ['Troubleshooting', 'Restart'],
    ]) {
      cy.contains('button', topic).click();
      cy.findByRole('dialog', { name: topic }).should('contain', fact);
      cy.checkPage();
      field('Close').click();
      cy.focused().should('contain', topic);
    }
    cy.contains('a', 'Email for help').should(
      'have.attr',
      'href',
      'mailto:franchise-help@example.com',
    );
    cy.get('footer a:contains("PDF")')
      .should('have.length', 2)
      .each((link) =>
        cy
          .request(link.attr('href'))
          .its('body')
          .should('match', /^%PDF[^]*sample/i),
      );
    cy.contains('a', 'Sign up').click();
    cy.contains('All fields are required');
    cy.contains('a', 'Roomtone').click();
    cy.location('pathname').should('eq', '/jimmyjohns');
  });

  it('activates a store from a restored draft, after a decline', () => {
    inTimeZone('Pacific/Honolulu');
    cy.visit('/jimmyjohns/jj_signup');
    formButton('Submit').click();
    alert()
      .first()
      .should('contain', 'Store number is required')
      .and('contain', 'Payment method is required');
    cy.checkPage();
    field('Billing same as store').check();
    fill({
      'Store number': '0042',
      'Store address': '1 Elm',
      'Store city': 'Ely',
      'Store state': 'MA',
      'Store zip': '02134',
      'Store phone': '555',
    });
    fillCommonPart();
    cy.contains('p', 'Ada <b>');
    cy.contains('Draft saved on this device');

    cy.reload();
    cy.contains('Your draft has been restored');
    field('Signature').should('have.value', '').type('Ada{enter}');
    alert().should('have.text', 'Payment method is required');
    cy.focused().should('have.text', 'Add Payment Method').click();
    addPaymentMethod(() => fillCard(NUMBERS.declined));
    cy.contains('CC xx002');
    formButton('Submit').click();
    alert().should('contain', 'DECLINED BY THE ISSUING BANK').and('be.focused');
    cy.checkPage();
    formButton('Add the payment method again').click();
    addPaymentMethod(fillCard);
    cy.contains('DECLINED').should('not.exist');
    cy.focused().should('have.text', 'Submit').click();
    alert().should('have.text', 'Success: signup form has been saved');
    cy.location('pathname').should('eq', '/signup_success');
    cy.received('POST', PATH, 2).its('1.fields').should('include', {
      store_number: '0042',
      billing_zip: '02134',
      service_start_date: '2031-03-01',
    });
    cy.received('POST', '/payment', 0).should('be.empty');
    cy.contains('a', 'Sign up').click();
    field('Store number').should('have.value', '');
    field('Primary contact name').should('have.value', 'Ada');
  });

  it('transfers stores by ACH, and asks again for a payment method that is 55 minutes old', () => {
    inTimeZone('Pacific/Auckland');
    cy.clock(Date.now(), ['Date']);
    cy.visit('/jj_signup');
    field('Billing same as store').check();
    field('This is an ownership transfer').check();
    field('Billing same as store').should('be.disabled').and('not.be.checked');
    field('Store address').should('not.exist');
    fill({
      'Store number(s)': '12, 13;{enter}14',
      'Billing address': '9 Bay',
      'Billing city': 'Ajax',
      'Billing state': 'ON',
      'Billing postal code': 'L1S',
      'Billing contact name': 'Bo',
      'Billing contact phone': '555',
      'Billing contact email': 'b@c.co',
    });
    cy.contains('3 stores will be sent: 12, 13, 14');
    fillCommonPart();
    formButton('Add Payment Method').click();
    addPaymentMethod(fillBankAccount);
    cy.tick(55 * 60_000);
    formButton('Submit').click();
    cy.contains('kept for 55 minutes');
    formButton('Add Payment Method').click();
    addPaymentMethod(fillBankAccount);
    formButton('Submit').click();
    cy.received('POST', PATH).should('have.length', 1).its('0.fields').should('include', {
      preowned_store_numbers: '12,13,14',
      payment_type: 'ach',
      service_start_date: '2031-03-01',
    });
    alert().should('have.text', 'Success: signup form has been saved');
  });
});
