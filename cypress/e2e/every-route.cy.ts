import { ROUTE_EXAMPLES } from '../../src/testing/route-examples';
import { tellBrowser } from '../support/devtools';
import { goTo, heading, isAt } from '../support/pages';

const EXAMPLES = [
  ...ROUTE_EXAMPLES,
  {
    as: 'manager',
    path: '/nowhere',
    shows: 'There is nothing at this address',
    needsAutopilot: false,
  },
];

const visitOf = ({ as, needsAutopilot }) => (needsAutopilot ? `${as}, with Autopilot` : as);

const firstSite = Cypress.config('baseUrl');
const secondSite = firstSite.replace('localhost', 'partner.localhost');

const emulate = (features) =>
  tellBrowser('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });

/** The dark scheme changes only colours, so axe's other rules would repeat their verdict. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

function checkEveryLook() {
  for (const scheme of ['light', 'dark']) {
    // Without motion, so that no colour is measured halfway through its change.
    emulate({ 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' });
    cy.window({ log: false }).should((window) => {
      expect(window.matchMedia(`(prefers-color-scheme: ${scheme})`).matches, scheme).to.be.true;
    });
    for (const width of scheme === 'light' ? [1440, 360] : [360, 1440]) {
      cy.viewport(width, 800, { log: false });
      cy.checkPage(scheme === 'light' ? undefined : COLOUR_RULES);
    }
  }
}

/** As the browser's own setting does it, which moves the breakpoints too. */
const setTextSize = (standard) => tellBrowser('Page.setFontSizes', { fontSizes: { standard } });

function checkCramped() {
  for (const [width, textPx] of [
    [320, 16],
    [360, 32],
  ]) {
    cy.viewport(width, 800, { log: false });
    setTextSize(textPx);
    cy.get('html', { log: false }).should('have.css', 'font-size', `${textPx}px`);
    cy.checkFit();
  }
  setTextSize(16);
}

afterEach(() => setTextSize(16));
after(() => emulate({}));

for (const [brand, site, examples] of [
  ['Roomtone', firstSite, EXAMPLES],
  ['Larkwave', secondSite, EXAMPLES.filter(({ path }) => !path.startsWith('/whats-on'))],
] as const) {
  describe(`${brand}, light and dark, at 360 and 1440 px`, () => {
    for (const visit of new Set(examples.map(visitOf))) {
      const routes = examples.filter((example) => visitOf(example) === visit);
      const [{ as: persona, needsAutopilot }] = routes;
      it(`has no axe violation, console error or sideways scroll for ${visit}`, () => {
        if (needsAutopilot) cy.reseed({ autopilot: 'demo', fleetSize: 20 });
        const errors = [];
        const options = {
          onBeforeLoad: (window) =>
            (window.console.error = (...said) => errors.push(said.join(' '))),
        };
        const start = site + routes[0].path;
        if (persona === 'visitor') cy.visit(start, options);
        else cy.signIn(persona as 'manager', start, options);

        routes.forEach(({ path, shows }, index) => {
          if (index) goTo(path);
          cy.contains(shows);
          cy.get('.lucide-loader-circle').should('not.exist');
          cy.title().should('contain', ` · ${brand}`);
          if (brand !== 'Roomtone') cy.get('body').should('not.contain', 'Roomtone');
          checkEveryLook();
          if (brand === 'Roomtone') checkCramped();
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
