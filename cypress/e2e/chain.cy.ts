import { workbookOf } from '../../src/testing/workbook';
import { byKeys, press } from '../support/devtools';
import { button, field, link, toasts } from '../support/pages';

const rows = () => cy.get('table[aria-label=Players] tbody tr');
const dialog = (name) => cy.findByRole('dialog', { name });
const choose = (fileName, contents) =>
  cy.get('input[type=file]').selectFile({ fileName, contents: Cypress.Buffer.from(contents) });
const patched = (count) =>
  cy
    .received('PATCH', /./, count)
    .then((requests) =>
      requests
        .map(({ path, fields }) => [Number(path.slice(-3)), fields])
        .sort(([a], [b]) => a - b),
    );

beforeEach(() => {
  cy.viewport(360, 740);
  cy.reseed({ fleetSize: 400 });
});

it('imports a list, saves it as a group and changes that group, by keyboard', () => {
  cy.signIn('fleet', '/players');
  button('Import list').then(byKeys('Enter'));
  cy.findByRole('textbox', { name: 'Store numbers' }).then(byKeys('#1, Store 2; 6-8 999'));
  dialog('Import list')
    .should('contain', '5 matched, 1 unknown, 1 offline')
    .and('contain', '8: Fernway Market 8');
  cy.checkPage();
  button('Select 5 players').then(byKeys('Enter'));
  rows().should('have.length', 5);

  button('Groups').then(byKeys('Enter'));
  button('Save selection as group').then(byKeys('Enter'));
  field('Name').then(byKeys('North', 'Enter'));
  link('North');
  cy.checkPage();
  button('Export').click();

  cy.signIn('fleet', '/players?group=North');
  button('Change all shown').then(byKeys('Enter'));
  field('Action').then(byKeys('M'));
  button('Apply to 4 players').then(byKeys('Enter'));
  patched(4).should(
    'eql',
    [1, 2, 6, 7].map((store) => [store, { mute: '1' }]),
  );

  cy.signIn('manager', '/players');
  button('Groups').click();
  dialog('Groups and scenes').should('contain', 'None yet');
  cy.get('input[type=file]').selectFile('cypress/downloads/groups-and-scenes.json');
  dialog('Groups and scenes').should('contain', 'Group of 5 players · 5 missing from your account');
  button('Delete North').click();
  button('Delete').click();
  dialog('Groups and scenes').should('contain', 'None yet');
});

it('reads a workbook, asks which column, and refuses a large file by name', () => {
  cy.signIn('fleet', '/players');
  button('Import list').click();
  choose('huge.csv', '1\n'.repeat(3_000_000));
  cy.contains('[role=alert]', '“huge.csv” is larger than 5 MB');
  choose(
    'moves.xlsx',
    workbookOf({
      Moves: [
        ['Old store #', 'New store #'],
        [11, 21],
        [12, 999],
      ],
    }),
  );
  cy.contains('Which column holds the store numbers?');
  cy.checkPage();
  field('Store column').select('New store # (21…)');
  cy.findByText('1 matched');
  button('Select 1 player').click();
  rows().should('have.length', 1).and('contain', 'Fernway Market 21,');
  button('Remove filter Only selected').click();
  rows().should('have.length.above', 1);
});

it('filters with counts, through the address, and puts the exact store first', () => {
  cy.signIn('fleet', '/players');
  button('Filters').then(byKeys('Enter'));
  field('Version').select('5.4.2 (200)');
  field('Time offline').select('Over a week (2)');
  cy.location('search').should('eq', '?version=5.4.2&offline=longer');
  cy.checkPage();
  cy.reload();
  rows().should('have.length', 2).and('contain', '12 days ago');
  rows().first().find('td:last').should('have.text', '');

  cy.visit('/players?q=12&order=desc');
  rows().first().should('contain', 'Fernway Market 12,');
  cy.findByRole('searchbox').type('{selectAll}Happy Hour');
  cy.findByText('20 players');
});

it('leads from now playing to the overview, and brings only the outliers into range', () => {
  cy.signIn('fleet');
  link('20 stores are offline').then(byKeys('Enter'));
  link('3 outside 40–80%');
  cy.checkPage();
  link('Muted 2').then(byKeys('Enter'));
  rows().should('have.length', 2).and('contain', 'Muted');
  cy.go('back');

  field('Highest, %').type('{selectAll}9');
  button('Bring into range').should('have.attr', 'aria-disabled', 'true');
  field('Highest, %').type('0');
  button('Bring into range').then(byKeys('Enter'));
  button('Apply to 2 players').then(byKeys('Enter'));
  cy.checkPage();
  patched(2).should((sent) => {
    expect(sent.map(([store]) => store)).to.eql([246, 319]);
    sent.forEach(([, { volume }]) => expect(Number(volume)).to.be.within(40, 90));
  });
  cy.mock('POST', '/time', { advanceSeconds: 3 });
  cy.contains('2 of 2 confirmed');
  press('Escape');
  button('Bring into range').should('have.focus');
  toasts()
    .invoke('text')
    .should('match', /Bring into 40–90%: .+ and .+ changed/);
  cy.reload();
  cy.contains('Every room with music is within 40–90%.');
  button('Undo').then(byKeys('Enter'));
  patched(4);
  cy.mock('POST', '/time', { advanceSeconds: 3 });
  cy.findByRole('region', { name: 'Volume' }).should('contain', 'Undone');
});
