export const button = (name: string | RegExp) => cy.findByRole('button', { name });
export const link = (name: string | RegExp) => cy.findByRole('link', { name });
export const heading = (name: string | RegExp) => cy.findByRole('heading', { name });
export const field = (label: string | RegExp) => cy.findByLabelText(label);
export const isAt = (path: string) => cy.location('pathname').should('eq', path);

export const openFromMenu = (name: string) =>
  cy.findByRole('navigation', { name: 'Main' }).findByRole('link', { name }).click();

/** Moves inside the app, as the Back and Forward buttons do, which is far quicker than a visit. */
export const goTo = (path: string) =>
  cy.window({ log: false }).then((window) => {
    window.history.pushState(null, '', path);
    window.dispatchEvent(new window.PopStateEvent('popstate'));
  });

/** A command of the Chrome DevTools Protocol. */
export const tellBrowser = (command: string, params: object) =>
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));
