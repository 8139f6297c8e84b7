import { DEMO_PASSWORD, personas } from '../../mock-api/personas';

export interface LoggedRequest {
  method: string;
  path: string;
  query: Record<string, string | string[]>;
  body: string;
  fields: Record<string, string>;
  headers: Record<string, string>;
  status: number;
  applied: boolean;
}

const PATIENCE_MS = 20_000;

const commands = {
  /** Calls a control route of the mock, and yields its reply. */
  mock(method: string, path: string, body?: object) {
    return cy.request({ method, url: `/__mock${path}`, body, log: false }).its('body');
  },

  /** Reseeds the mock, in the dialect of the spec that is running. */
  reseed(options: object = {}) {
    return commands.mock('POST', '/reset', { dialect: Cypress.env('dialect'), ...options });
  },

  /** Signs in through the API, then opens the page. */
  signIn(persona: keyof typeof personas, path = '/', options: Partial<Cypress.VisitOptions> = {}) {
    cy.request('/api/generate/csrf')
      .then(({ body }) =>
        cy.request({
          method: 'POST',
          url: '/api/login',
          form: true,
          headers: { Accept: 'application/json', 'X-CSRF-TOKEN': body.data.csrf },
          body: { email: personas[persona].email, password: DEMO_PASSWORD },
        }),
      )
      .then(({ body }) =>
        cy.visit(path, {
          ...options,
          onBeforeLoad(window) {
            const tokens = JSON.stringify({
              accessToken: body.access_token ?? body.data.access_token,
            });
            window.localStorage.setItem('roomtone:v1:workspace.tokens', tokens);
            options.onBeforeLoad?.(window);
          },
        }),
      );
  },

  /** Yields the matching requests that reached the mock, once there are at least `count`. */
  received(method: string, path: string | RegExp, count = 1) {
    const matches = (request: LoggedRequest) =>
      request.method === method &&
      (typeof path === 'string' ? request.path === path : path.test(request.path));
    return cy.then({ timeout: 2 * PATIENCE_MS }, async () => {
      const giveUpAt = Date.now() + PATIENCE_MS;
      for (;;) {
        const all: LoggedRequest[] = await (await fetch('/__mock/requests')).json();
        const found = all.filter(matches);
        if (found.length >= count) return found;
        if (Date.now() > giveUpAt)
          throw new Error(`Got ${found.length} of ${count}: ${method} ${path}`);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    });
  },

  /** Fails on any axe violation, of all its rules or only these, and on a page that scrolls sideways. */
  checkPage(rules?: string[]) {
    cy.window({ log: false }).then((window) => 'axe' in window || cy.injectAxe());
    // A colour that is halfway through its change would fail the contrast check.
    // Each is ended and not awaited, since a busy browser may draw no frame for a long time.
    cy.document({ log: false }).should((page) => {
      const changes = () => page.getAnimations().filter((each) => 'transitionProperty' in each);
      changes().forEach((each) => each.finish());
      expect(changes()).to.be.empty;
    });
    // axe would otherwise also describe each element that passes.
    cy.checkA11y(undefined, { runOnly: rules, resultTypes: ['violations'] }, (violations) => {
      const lines = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
      );
      throw new Error(lines.join('\n'));
    });
    commands.checkFit();
  },

  /** Fails on a page that scrolls sideways, and on a button that is off the screen. */
  checkFit() {
    cy.document({ log: false }).should(({ documentElement: page }) => {
      expect(page.scrollWidth, 'page width').to.be.at.most(page.clientWidth);
      const cut = [...page.querySelectorAll<HTMLElement>('main button, dialog button')].filter(
        (button) =>
          !button.closest('[aria-label=Notifications]') &&
          button.getBoundingClientRect().right > page.clientWidth + 1,
      );
      expect(
        cut.map(({ outerHTML }) => outerHTML),
        'buttons off the screen',
      ).to.eql([]);
    });
  },
};

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Cypress is extended
  namespace Cypress {
    interface Chainable {
      mock: typeof commands.mock;
      reseed: typeof commands.reseed;
      signIn: typeof commands.signIn;
      received: typeof commands.received;
      checkFit: typeof commands.checkFit;
      checkPage: typeof commands.checkPage;
    }
  }
}

Cypress.Commands.addAll(commands);
