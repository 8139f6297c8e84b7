import { DEMO_PASSWORD } from '../../mock-api/personas';
import { button, field, link, toasts } from '../support/pages';

const store = (name) => cy.findByRole('table', { name: 'Stores' }).contains('tr', name);
const group = (name) => cy.findByRole('group', { name });

function save() {
  button('Save hours').click();
  cy.get('dialog').should('not.exist');
}

it('gives every store a week and a holiday, and some their own week and zone', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/schedules');
  link('Store hours').click();
  store('Old Town').should('contain', 'No hours');

  button('Edit the default').click();
  cy.get('dialog').findByLabelText('Password').type(`${DEMO_PASSWORD}{enter}`);
  field('Set a week').check();
  field('Closes').type('21:00');
  button('Add a special day').click();
  field('Date').type('2027-12-25');
  field('Every year').check();
  cy.checkPage();
  save();
  toasts().should('contain', 'The hours have been saved');
  store('Old Town')
    .should('contain', 'Every day 9:00 AM to 9:00 PMFrom the default')
    .and('contain', 'Dec 25, every year: closed');

  cy.viewport(360, 740);
  button('Select by number').click();
  field('Store numbers').type('2-3');
  button('Select 4 players').click();
  cy.checkPage();
  button('Edit 2 stores').click();
  field('Set a week').check();
  field('Same hours every day').uncheck();
  group('Saturday').findByLabelText('Closes').type('10:00');
  group('Friday').findByLabelText('Opens').type('18:00');
  group('Friday').findByLabelText('Closes').type('09:30');
  field('Set a time zone').check();
  field('Find a city, country or region').type('Salt Lake');
  button('Save hours').click();
  cy.contains('[role=alert]', 'overlap').should('contain', 'Old Town').and('contain', 'Midtown');
  cy.checkPage();
  group('Friday').findByLabelText('Closes').type('02:00');
  save();
  store('Midtown')
    .should('contain', 'Denver')
    .and('contain', 'Fri 6:00 PM to 2:00 AM')
    .and('contain', 'Dec 25, every year: closedFrom the default');

  button('Edit the default').click();
  field('Make them follow this week').check();
  save();
  cy.reload();
  store('Midtown').should('contain', 'Denver').and('contain', '9:00 AM to 9:00 PMFrom the default');

  button('Import').click();
  cy.findByRole('dialog', { name: /Import/ });
});
