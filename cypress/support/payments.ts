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

// By text, because a role query over a form with 300 options is slow.
export const button = (name: string) => cy.contains('button', new RegExp(`^${name}$`));
export const field = (label: string) => cy.findByLabelText(label);
export const alert = () => cy.get('[role=alert]');

export function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    field(label).then((control) =>
      control.is('select')
        ? cy.wrap(control).select(value)
        : cy.wrap(control).type(`${control.val() ? '{selectAll}' : ''}${value}`),
    );
  }
}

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

export const devtools = (command: string, params: object) =>
  Cypress.automation('remote:debugger:protocol', { command, params });

const KEY_CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Backspace: 8,
  Delete: 46,
  ArrowLeft: 37,
  ArrowRight: 39,
};

/** Real key presses, which `cy.type` only imitates. Each part is a key's name, or text. */
export const press = (...parts: string[]) =>
  cy.then({ timeout: 30_000 }, async () => {
    for (const key of parts.flatMap((part) => (part in KEY_CODES ? [part] : [...part]))) {
      const text = key === 'Enter' ? '\r' : key in KEY_CODES ? undefined : key;
      const windowsVirtualKeyCode = KEY_CODES[key] ?? (key === ' ' ? 32 : 0);
      await devtools('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key,
        text,
        windowsVirtualKeyCode,
      });
      await devtools('Input.dispatchKeyEvent', { type: 'keyUp', key, windowsVirtualKeyCode });
    }
  });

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
