export const button = (name: string | RegExp) => cy.findByRole('button', { name });
export const link = (name: string | RegExp) => cy.findByRole('link', { name });
export const heading = (name: string | RegExp) => cy.findByRole('heading', { name });
export const field = (label: string | RegExp) => cy.findByLabelText(label);
/** Once the saved comment has been read. */
export const commentBox = () => cy.findByRole('textbox', { name: 'Comment' }).should('be.enabled');
export const isAt = (path: string) => cy.location('pathname').should('eq', path);

export const openFromMenu = (name: string) =>
  cy.findByRole('navigation', { name: 'Main' }).findByRole('link', { name }).click();

/** Moves inside the app, as the Back and Forward buttons do, which is far quicker than a visit. */
export const goTo = (path: string) =>
  cy.window({ log: false }).then((window) => {
    // The router tells one entry from the next by its key.
    window.history.pushState({ key: Cypress._.uniqueId() }, '', path);
    window.dispatchEvent(new window.PopStateEvent('popstate'));
  });

/** By text, because a role query over a form with 300 options is slow. */
export const formButton = (name: string) => cy.contains('button', new RegExp(`^${name}$`));
export const alert = () => cy.get('[role=alert]');
export const toasts = () => cy.get('[aria-label=Notifications]');
export const picker = () => cy.findByRole('combobox', { name: 'Player' });
export const volumeSlider = () => cy.findByRole('slider', { name: 'Volume' });
export const pollNow = () =>
  cy.window().then((window) => window.dispatchEvent(new Event('online')));
export const changePlayer = (id: string, changes: object) =>
  cy.mock('PATCH', `/players/${id}`, changes);

export function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    field(label).then((control) =>
      control.is('select')
        ? cy.wrap(control).select(value)
        : cy.wrap(control).type(`${control.val() ? '{selectAll}' : ''}${value}`),
    );
  }
}
