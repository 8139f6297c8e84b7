import { storeOwners } from '../../mock-api/personas';
import { doubleClick, press } from '../support/devtools';
import {
  alert,
  button,
  commentBox,
  field,
  fill,
  formButton,
  goTo,
  isAt,
  link,
  openFromMenu,
  picker,
  toasts,
} from '../support/pages';
import {
  addPaymentMethod,
  fillBilling,
  fillCard,
  fillCommonPart,
  guardNumbers,
  openAs,
} from '../support/payments';

// What every form must get right, each tried on the form where it was first met.

const ACTIVATION = '/onboarding/jimmyjohns';
const fault = (path, rest) => cy.mock('POST', '/faults', { path, times: 1, ...rest });
const MESSAGE = { Topic: 'music', Subject: 'Quiet', Message: 'The patio is silent.' };

function sendMessageAndLeave() {
  cy.signIn('manager', '/support/contact');
  fill(MESSAGE);
  formButton('Send message').click();
  openFromMenu('Locations');
  field('Search stores');
}

function fillActivation() {
  cy.visit('/jj_signup');
  field('This is an ownership transfer').check();
  fill({
    'Store number(s)': '12',
    'Billing address': '1 Elm',
    'Billing city': 'Ely',
    'Billing state': 'MA',
    'Billing zip': '02134',
    'Billing contact name': 'Bo',
    'Billing contact phone': '555',
    'Billing contact email': 'b@c.co',
  });
  fillCommonPart();
  formButton('Add Payment Method').click();
  addPaymentMethod(fillCard);
}

/** Saves location 301 as a colleague would, behind this page's back. */
const colleagueChanges = (changes) =>
  cy.window().then(async (window) => {
    const { accessToken } = JSON.parse(window.localStorage.getItem('roomtone:v1:workspace.tokens'));
    const get = async (path) => (await fetch(`/api${path}`, { headers })).json();
    const headers = { Accept: 'application/json', Authorization: `Bearer ${accessToken}` };
    const { id, store_number, demo_signup_status_id, ...saved } = (await get('/location/301')).data
      .location;
    headers['X-CSRF-TOKEN'] = (await get('/generate/csrf')).data.csrf;
    await fetch('/api/location/301', {
      method: 'PUT',
      headers,
      body: new URLSearchParams({ ...saved, ...changes }),
    });
  });

describe('leaving a form while it sends', () => {
  it('tells of a failure until it is dealt with, and leads back to the text', () => {
    fault('/support_request', { kind: 403, delayMs: 1000 });
    sendMessageAndLeave();
    toasts().should('contain', 'Your message was not sent');
    cy.checkPage();
    link('Back to the form').click();
    field('Message').should('have.value', MESSAGE.Message);
    alert().should('contain', 'Your message was not sent');
    toasts().should('be.empty');
  });

  it('shows it as sending on return, locked, and then its outcome', () => {
    fault('/support_request', { kind: 'delay', delayMs: 3000 });
    sendMessageAndLeave();
    cy.go('back');
    cy.contains('Sending…');
    cy.contains('unsent draft').should('not.exist');
    field('Message').should('be.disabled').and('have.value', MESSAGE.Message);
    cy.contains('Your reference is DEMO-1001');
    cy.received('POST', '/support_request').should('have.length', 1);
  });

  it('does the same for an activation', () => {
    fault(ACTIVATION, { kind: 'delay', delayMs: 3000 });
    fillActivation();
    formButton('Submit').click();
    cy.get('header a').click();
    cy.contains('a', 'Sign up').click();
    cy.contains('Sending…');
    cy.contains('Success: signup form has been saved');
  });
});

// Only after real input does a browser ask before leaving.
it('brings back what real keys typed, after a reload', () => {
  cy.signIn('manager', '/support/contact');
  field('Subject').click();
  press('Quiet');
  field('Subject').should('have.value', 'Quiet');
  cy.reload();
  field('Subject').should('have.value', 'Quiet');
});

describe('an activation', () => {
  it('remembers across a reload that it may have been sent, and asks before starting over', () => {
    fault(ACTIVATION, { kind: 500, afterApplying: true });
    fillActivation();
    formButton('Submit').click();
    alert().should('contain', 'could not confirm').and('not.contain', 'was not saved');
    cy.reload();
    cy.contains('This may have been sent already');
    cy.checkPage();
    formButton('Start over').click();
    formButton('Cancel').click();
    field('Billing city').should('have.value', 'Ely');
    formButton('Start over').click();
    formButton('Clear the form').click();
    field('Billing city').should('have.value', '');
    cy.reload();
    field('Store number').should('have.value', '');
    cy.contains('may have been sent').should('not.exist');
  });
});

describe('a payment update', () => {
  guardNumbers();
  const store = (index) => cy.get('[role=group] [type=checkbox]').eq(index);

  beforeEach(() => {
    openAs(storeOwners.manyStores);
    store(1).check();
    fillCard();
    fillBilling();
  });

  it('brings back the stores and the address, never the numbers, and to its owner alone', () => {
    cy.get('header a').click();
    cy.contains('a', 'Update Payment').click();
    store(1).should('be.checked');
    field('Billing postal').should('have.value', '02134');
    ['Card number', 'Card CVV', 'Card first name'].forEach((name) =>
      field(name).should('have.value', ''),
    );
    formButton('Logout').click();
    cy.getAllLocalStorage().should((all) => expect(JSON.stringify(all)).not.to.contain('02134'));
  });

  it('is not sent by Enter on a store, and is locked while it sends', () => {
    fault('/payment', { kind: 'delay', delayMs: 1500 });
    store(2).focus();
    press('Enter');
    formButton('Submit').should('be.enabled').click();
    store(2).should('be.disabled');
    cy.contains('Success: payment method has been saved');
    cy.received('POST', '/payment/jimmyjohns').should('have.length', 1);
  });
});

describe("a colleague's change", () => {
  const saved = () => cy.mock('GET', '/db/locations/301').its('details');

  beforeEach(() => {
    cy.signIn('manager', '/locations/301');
    fill({ Phone: '555 000 1111' });
  });

  it('to another field is kept', () => {
    colleagueChanges({ address_1: '9 Bay St' });
    formButton('Save').click();
    isAt('/locations/updated');
    saved().should('include', { phone: '555 000 1111', address_1: '9 Bay St' });
  });

  it('to the same field is asked about', () => {
    fill({ City: 'Ely' });
    colleagueChanges({ phone: '555 000 2222', city: 'Salem' });
    formButton('Save').click();
    cy.get('[aria-label="Changed twice: Phone"]')
      .should('contain', '555 000 2222')
      .contains('Keep mine')
      .click();
    cy.checkPage();
    formButton('Use theirs').click();
    saved().should('include', { phone: '555 000 2222' });
    formButton('Save').click();
    isAt('/locations/updated');
    saved().should('include', { phone: '555 000 1111', city: 'Salem' });
  });
});

describe('a draft', () => {
  const openComment = (index) => cy.get('[aria-label^=Comment]').eq(index).click();

  it('of a comment is marked, can be discarded, and belongs to its track', () => {
    cy.signIn('manager');
    openComment(0);
    commentBox().type('Saved');
    formButton('Submit').click();
    cy.get('dialog').should('not.exist');
    for (const index of [0, 1]) {
      openComment(index);
      commentBox().type(' and more');
      button('Close').click();
    }
    openComment(0);
    commentBox().should('have.value', 'Saved and more');
    formButton('Discard draft').click();
    commentBox().should('have.value', 'Saved');
  });

  it('of a support request keeps its player, even once another is selected', () => {
    cy.signIn('manager', '/support/contact');
    fill(MESSAGE);
    field(/^Attach the details of .*Dining Room/).check();
    link('Now playing').click();
    picker().type('patio{enter}');
    goTo('/support/contact');
    field(/^Attach the details of .*Dining Room/).should('be.checked');
    formButton('Send message').click();
    cy.received('POST', '/support_request').its('0.fields.player_foreign_id').should('eq', '101');
  });

  it('of a sign-up keeps its answer, and never empties a note that it cannot show', () => {
    cy.signIn('demoSignup', '/locations/310/existing-new');
    field(/^New:/).check();
    field(/^Notes/).type('Two rooms');
    formButton('Save and continue').click();
    formButton('Request demo');
    cy.visit('/locations/310/existing-new');
    field(/^Notes/).should('have.value', 'Two rooms');

    cy.clearAllLocalStorage();
    cy.signIn('demoSignup', '/locations/310/existing-new');
    link('Keep my answer');
    field(/^Existing:/).check();
    formButton('Save and continue').click();
    cy.received('POST', /existing_new/, 2)
      .its('1.body')
      .should('eq', 'sound_system=existing');
  });
});

it('keeps open a dialog that was opened by a double click, until the next click', () => {
  cy.signIn('manager', '/update_payments');
  cy.get('[aria-label=Stores] button').first().then(doubleClick);
  field('Card number');
  cy.get('dialog').then(([dialog]) => dialog.click());
  cy.get('dialog').should('not.exist');
});
