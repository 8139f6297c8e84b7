import { goTo, heading, isAt, tellBrowser } from '../support/pages';

/** Each address, and a text that shows there and not on the page before it. */
const ROUTES = {
  visitor: [
    ['/', 'Sign In'],
    ['/password/reset/token', 'Confirm password'],
    ['/jimmyjohns', 'Music for your store'],
    ['/signup_success', 'Success: signup form has been saved'],
    ['/update_payment', 'Store number'],
    ['/payment_update_success', 'Success: payment method has been saved'],
    ['/jimmyjohns/jj_signup', 'Signature'],
  ],
  forcedReset: [['/', 'you must reset your password']],
  demoSignup: [
    ['/locations/310/existing-new', 'What will the music play through?'],
    ['/locations/310/demo', 'Start with a demo'],
    ['/locations/310/skip-demo', 'Start without a demo'],
  ],
  manager: [
    ['/', 'Change mix'],
    ['/samples', 'Morning Coffeehouse'],
    ['/samples/1', 'Shuffle'],
    ['/players', 'Export CSV'],
    ['/locations', '6 locations'],
    ['/locations/301', 'Where it is'],
    ['/locations/updated', 'No new changes'],
    ['/documents', '5 documents'],
    ['/documents/1', 'Format'],
    ['/documents/5', 'A sample layout'],
    ['/creative', '13 zones'],
    ['/creative/7001', 'Edit brief'],
    ['/creative/7001/website', 'Website address'],
    ['/update_payments', 'Midtown'],
    ['/support', 'Good to know'],
    ['/support/faq', 'Steering the music'],
    ['/support/contact?player=1-111', 'Last check-in'],
    ['/nowhere', 'There is nothing at this address'],
    ['/wall', 'Exit wall display'],
  ],
};
const WHATS_ON = [
  ['/whats-on', '6 articles'],
  ['/whats-on/1', 'All articles'],
];

const firstSite = Cypress.config('baseUrl');
const secondSite = firstSite.replace('localhost', 'partner.localhost');

const emulate = (features) =>
  tellBrowser('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });

function checkEveryLook() {
  for (const scheme of ['light', 'dark']) {
    // Without motion, so that no colour is measured halfway through its change.
    emulate({ 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' });
    cy.window({ log: false }).should((window) => {
      expect(window.matchMedia(`(prefers-color-scheme: ${scheme})`).matches, scheme).to.be.true;
    });
    for (const width of scheme === 'light' ? [1440, 360] : [360, 1440]) {
      cy.viewport(width, 800, { log: false });
      cy.checkPage();
    }
  }
}

after(() => emulate({}));

for (const [brand, site, extraRoutes] of [
  ['Roomtone', firstSite, WHATS_ON],
  ['Larkwave', secondSite, []],
] as const) {
  describe(`${brand}, light and dark, at 360 and 1440 px`, () => {
    const all = { ...ROUTES, manager: [...extraRoutes, ...ROUTES.manager] };
    for (const [persona, routes] of Object.entries(all)) {
      it(`has no axe violation, console error or sideways scroll for ${persona}`, () => {
        const errors = [];
        const options = {
          onBeforeLoad: (window) =>
            (window.console.error = (...said) => errors.push(said.join(' '))),
        };
        const start = site + routes[0][0];
        if (persona === 'visitor') cy.visit(start, options);
        else cy.signIn(persona as 'manager', start, options);

        routes.forEach(([path, text], index) => {
          if (index) goTo(path);
          cy.contains(text);
          cy.get('.lucide-loader-circle').should('not.exist');
          cy.title().should('contain', ` · ${brand}`);
          if (brand !== 'Roomtone') cy.get('body').should('not.contain', 'Roomtone');
          checkEveryLook();
          cy.wrap(errors, { log: false }).should((logged) => expect(logged, path).to.eql([]));
        });
      });
    }
  });
}

it("dresses the second brand from the first moment, and keeps What's On from it", () => {
  const seen = new Set();
  cy.mock('POST', '/faults', { path: '/user', kind: 'delay', delayMs: 300 });
  cy.signIn('manager', `${secondSite}/whats-on/1`, {
    onBeforeLoad({ document, MutationObserver, getComputedStyle }) {
      new MutationObserver(() => {
        seen.add(document.title.split(' · ').at(-1));
        seen.add(document.querySelector('link[rel=icon]')?.getAttribute('href'));
        const logo = document.querySelector('header img');
        if (logo)
          seen
            .add(logo.getAttribute('src'))
            .add(getComputedStyle(logo).getPropertyValue('--brand'));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    },
  });
  heading('Now playing');
  isAt('/');
  cy.findByRole('navigation', { name: 'Main' })
    .should('contain', 'Samples')
    .and('not.contain', "What's on");
  cy.received('GET', /whats_on/, 0).should('be.empty');
  cy.wrap(seen).should(() => {
    const branded = [...seen].filter(
      (value) => value && !['Loading…', 'data:,'].includes(value as string),
    );
    expect(branded).to.have.members(['Larkwave', '/__mock/brands/partner.svg', '#0b6b63']);
  });
});
