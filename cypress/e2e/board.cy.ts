import { itOnce } from '../support/dialect';
import { button } from '../support/pages';

const rows = () => cy.get('table[aria-label=Players] tbody tr');
const row = (text) => cy.contains('tbody tr', text);
const search = () => cy.findByRole('searchbox', { name: 'Search players' });
const press = (key) => cy.get('body').type(key);

describe('the connectivity board', () => {
  it('filters, searches and sorts through the address, and exports what it shows', () => {
    cy.viewport(1440, 900);
    cy.mock('PATCH', '/players/1/104', { locationName: '=1+1' });
    cy.signIn('manager', '/players');
    button('All 13');
    row('Dining Room')
      .should('contain', 'Music box')
      .and('contain', 'Model 05/08')
      .and('contain', '87%');
    cy.checkPage();
    button('Offline 1').click();
    rows().should('have.length', 1).and('contain', '3 h ago');
    button('Online 10').click();
    button('Volume').click().click();
    search().type('CAFE');
    rows().should('have.length', 1).and('contain', 'Café');
    cy.location('search').should('eq', '?q=CAFE&state=online&sort=volume&order=desc');
    cy.reload();
    search().should('have.value', 'CAFE').clear();
    cy.findByRole('columnheader', { name: 'Volume' }).should(
      'have.attr',
      'aria-sort',
      'descending',
    );
    button('Export CSV').click();
    cy.readFile('cypress/downloads/players.csv')
      .should('contain', `"'=1+1"`)
      .and('contain', 'Café')
      .and('not.contain', 'Main Floor');
  });

  it('opens an online row, explains an offline one, and marks what changed', () => {
    cy.viewport(360, 740);
    cy.signIn('manager', '/players?q=patio');
    row('Patio').findByRole('button').click();
    cy.findByRole('combobox', { name: 'Player' }).should('contain.value', 'Patio');
    cy.mock('PATCH', '/players/2/103', { online: false });
    cy.go('back');
    search().clear();
    button('Refresh').click();
    cy.contains('Since you last looked, 1 player went offline.');
    button('Show only these').click();
    rows().should('have.length', 1).and('contain', 'Went offline');
    cy.checkPage();
    row('Café').findByRole('button').click();
    cy.findByRole('dialog').should('contain', 'network cable');
    cy.checkPage();
    cy.findByRole('link', { name: 'Contact support about this player' }).click();
    cy.location('search').should('eq', '?player=2-103');
    cy.findByRole('main').should('contain', 'Old Town - Café');
  });

  it('previews a bulk change, tells accepted from confirmed, retries and undoes', () => {
    cy.mock('POST', '/faults', {
      method: 'PATCH',
      path: '/location_zone_player/102',
      kind: 500,
      times: 1,
    });
    cy.signIn('manager', '/players');
    button('Change all shown').click();
    cy.findByRole('combobox', { name: 'Action' }).select('Mute');
    button('Left out: not possible on this player 3').click();
    cy.findByRole('region', { name: 'Preview' })
      .should('contain', 'Food Truck')
      .and('contain', 'offline 1');
    cy.checkPage();
    button('Apply to 8 players').click();
    button('Sent, waiting for the player 7');
    cy.findByRole('group', { name: 'Failed' })
      .should('contain', 'Patio')
      .and('contain', 'error 500');
    cy.checkPage();
    button('Retry the failed').click();
    // The retry reads the list, which may confirm the other seven already.
    cy.received('PATCH', '/location_zone_player/102', 2);
    cy.findByRole('group', { name: 'Failed' }).should('not.exist');
    button('Done').click();
    row('Patio').should('contain', 'Muting…');
    cy.mock('POST', '/time', { advanceSeconds: 5 });
    button('Refresh').click();
    cy.contains('Mute: 8 rooms changed');
    button('Last change').click();
    button('Undo').click();
    cy.received('PATCH', /location_zone_player/, 17).then((calls) => {
      expect(calls.filter(({ applied }) => applied).map(({ body }) => body)).to.eql([
        ...Array(8).fill('mute=1'),
        ...Array(8).fill('mute=0'),
      ]);
    });
  });

  it("switches a selection to each zone's own copy of a mix", () => {
    cy.signIn('manager', '/players?q=riverwalk');
    cy.findByRole('checkbox', { name: 'Select all shown' }).check();
    search().clear().type('dining');
    cy.findByRole('checkbox', { name: /Dining Room/ }).check();
    cy.contains('3 selected, 2 not shown');
    button('Change selected').click();
    cy.findByRole('combobox', { name: 'Action' }).select('Switch to a mix');
    cy.findByRole('combobox', { name: 'Mix' }).select('Happy Hour');
    button('Left out: does not have this mix 1');
    button('Apply to 2 players').click();
    cy.received('POST', '/v3/station/switch', 2).then((calls) => {
      expect(
        calls.map(({ fields }) => `${fields.location_zone_player_id}:${fields.custom_playlist_id}`),
      ).to.have.members(['101:70012', '108:70082']);
    });
  });

  it('lets IT look and export, and not steer', () => {
    cy.signIn('it', '/players');
    button('Export CSV');
    cy.findByRole('checkbox').should('not.exist');
    button(/^Change/).should('not.exist');
    rows().first().findByRole('button').click();
    cy.findByRole('dialog').should('contain', 'Last check-in');
  });

  it('draws a screenful of 2,000 players, down to the last', () => {
    cy.viewport(1440, 900);
    cy.signIn('fleet', '/players?sort=store');
    cy.get('table').should('have.attr', 'aria-rowcount', '2001');
    cy.scrollTo('bottom');
    cy.get('[aria-rowindex=2001]').should('be.visible').and('contain', '2000');
    rows().should('have.length.below', 30);
  });
});

describe('the remote', () => {
  itOnce('obeys shortcuts, but not while typing or when they are off', () => {
    cy.signIn('manager');
    button('Mute');
    press('/');
    cy.focused().should('have.attr', 'role', 'combobox').type('mn+{esc}').blur();
    press('?');
    cy.findByRole('checkbox', { name: 'Use keyboard shortcuts' }).uncheck();
    cy.checkPage();
    button('Close').click();
    cy.reload();
    button('Mute');
    press('mn');
    cy.findByRole('link', { name: 'Settings' }).click();
    cy.findByRole('checkbox', { name: 'Use keyboard shortcuts' }).check();
    cy.findByRole('link', { name: 'Now playing' }).click();
    button('Mute');
    press('+n');
    cy.received('PATCH', /location_zone_player/)
      .should('have.length', 1)
      .its('0.body')
      .should('eq', 'volume=90');
    cy.received('POST', /track\/skip/).should('have.length', 1);
  });

  it('shows a wall display without controls, and keeps the screen awake', () => {
    const release = cy.stub().as('release');
    const request = cy.stub().as('request').resolves({ release });
    cy.signIn('manager', '/', {
      onBeforeLoad: ({ navigator }) =>
        Object.defineProperty(navigator, 'wakeLock', { value: { request } }),
    });
    cy.findByRole('link', { name: 'Wall display' }).click();
    cy.mock('GET', '/players?email=manager@example.com').then(([{ currentTrack }]) =>
      cy.findByRole('heading', { level: 1, name: currentTrack.title }),
    );
    cy.findByRole('button').should('not.exist');
    cy.location('search').should('eq', '?player=1-101');
    // One is asked for within the tap, and given back at once.
    cy.get('@request').should('have.been.calledTwice');
    cy.checkPage();
    press('{esc}');
    button('Change mix');
    cy.get('@release').should('have.been.calledTwice');
    cy.get('link[rel=manifest]').then(([{ href }]) =>
      cy.request(href).its('body.display').should('eq', 'standalone'),
    );
  });
});

itOnce('says how many players could not be read, and lists a repeated one once', () => {
  const row = { playerTypeId: 1, locationZonePlayerId: 101, esTitle: 'Patio', lastCheckin: false };
  const body = { data: { players: [row, row, { esTitle: 'No id' }, {}] } };
  cy.mock('POST', '/faults', { kind: 'reply', path: '/v3/player', body });
  cy.signIn('manager', '/players');
  cy.contains('2 players could not be read');
  cy.findAllByRole('rowheader').should('have.length', 1);
  cy.checkPage();
});
