import { field, fill, formButton } from './pages';

export const NUMBERS = {
  approved: '4111111111111111',
  refused: '4000000000000119',
  declined: '4000000000000002',
  rejected: '4000000000000127',
  providerSilent: '4000000000000259',
  serverSilent: '4000000000000341',
  mistyped: '4111111111111112',
  account: '000123456789',
  routing: '011000015',
  cvv: '0739',
};

export const NEXT_YEAR = String(new Date().getFullYear() + 1);

export const fillCard = (number = NUMBERS.approved) =>
  fill({
    'Card first name': 'Ada',
    'Card last name': 'Reyes',
    'Card number': number,
    'Expiration month': '01',
    'Expiration year': NEXT_YEAR,
    'Card CVV': NUMBERS.cvv,
  });

export function fillBankAccount(number = NUMBERS.account) {
  field('ACH').check();
  fill({
    'ACH first name': 'Bo',
    'ACH last name': 'Lind',
    'Routing number': NUMBERS.routing,
    'Account number': number,
    'Account type': 'Savings',
  });
}

/** Fails any test of the spec in which one of `NUMBERS` reaches a request, storage, the console or an address. */
export function guardNumbers() {
  let written: string[];

  beforeEach(() => {
    written = [];
    const asText = (value) =>
      typeof value === 'string' ? value : `${value} ${JSON.stringify(value)}`;
    function watch(owner, name: string) {
      const original = owner[name];
      owner[name] = function (...args) {
        written.push(args.map(asText).join(' | '));
        return original.apply(this, args);
      };
    }
    cy.on('url:changed', (url) => written.push(url));
    cy.on('window:before:load', (window) => {
      ['log', 'info', 'warn', 'error', 'debug'].forEach((name) => watch(window.console, name));
      ['pushState', 'replaceState'].forEach((name) => watch(window.history, name));
      watch(window.Storage.prototype, 'setItem');
      watch(window, 'fetch');
    });
  });

  afterEach(() => {
    cy.getAllCookies().then((cookies) => written.push(JSON.stringify(cookies)));
    cy.mock('GET', '/requests').then((requests) => {
      const all = [...written, JSON.stringify(requests)].join('\n');
      expect(written.join(), 'the watch sees the page’s calls').to.contain('/config.json');
      const leaked = Object.values(NUMBERS).filter((number) =>
        new RegExp(`\\b${[...number].join('(?:[ +-]|%20)?')}\\b`).test(all),
      );
      expect(leaked, 'numbers outside the provider’s library').to.eql([]);
    });
  });
}

export function logIn({ email, storeNumber }) {
  fill({ Email: email, 'Store number': `${storeNumber}{enter}` });
}

export function openAs(owner) {
  cy.visit('/update_payment');
  logIn(owner);
}

export const fillBilling = () =>
  fill({
    'Billing address': '1 Elm',
    'Billing city': 'Ely',
    'Billing state': 'MA',
    'Billing postal': '02134',
    'Billing email': 'a@b.co',
  });

export const fillCommonPart = () =>
  fill({
    'Service start date': '2031-03-01',
    'Primary contact name': 'Ada',
    'Primary contact phone': '555',
    'Primary contact email': 'a@b.co',
    Signature: 'Ada <b>',
    Date: '2031-02-20',
  });

export function addPaymentMethod(fillIn) {
  cy.get('dialog').within(() => {
    fillIn();
    formButton('Submit').click();
  });
  cy.contains('Payment Method has been saved');
}
