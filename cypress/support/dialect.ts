/** For a journey that the API's dialect has no part in, which `terse.cy.ts` need not repeat. */
export function itOnce(title: string, journey: () => void): void {
  if (Cypress.spec.name !== 'terse.cy.ts') it(title, journey);
}
