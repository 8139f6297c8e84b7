import { DEMO_PASSWORD } from '../../mock-api/personas';
import { button, changePlayer, field, link, toasts } from '../support/pages';

const region = (name) => cy.findByRole('region', { name });
const STRIP = { name: /^Last 30 days: Up \d/ };

beforeEach(() => cy.reseed({ autopilot: 'demo', fleetSize: 30 }));

it('shows uptime on the board, in a store’s details, on the overview and as a report', () => {
  cy.signIn('manager', '/players');
  cy.findAllByRole('img', STRIP).should('have.length.above', 5);
  cy.checkPage();
  button(/Main Floor$/).click();
  cy.findByRole('dialog').findByRole('img', STRIP);
  cy.findByRole('dialog').contains('Demo data');
  cy.findByRole('dialog')
    .findByRole('link', { name: /outage/ })
    .click();
  region('Outages').contains('and not yet seen back');
  cy.checkPage();

  link('Overview').click();
  region('Rooms most offline')
    .findAllByRole('listitem')
    .first()
    .invoke('text')
    .should('match', /Patio|Lounge/);
  cy.checkPage();
  link('See every room’s uptime').click();
  button(/^(All|Each store’s) hours$/).click();
  field(/^Only in opening hours/).check();
  button('Done').click();
  button('Every day, 9:00 AM to 9:00 PM');
  cy.findByRole('searchbox', { name: 'Find a store or room' }).type('patio');
  cy.window().then((window) => cy.spy(window.URL, 'createObjectURL').as('saved'));
  button('Export CSV').click();
  cy.get('@saved')
    .its('firstCall.args.0')
    .then((file) => file.text())
    .should('match', /^"Player",.*\r\n"[^"]+Patio",.*\r\n$/);
  cy.checkPage();

  link('Report').click();
  region('Weekly report')
    .should('contain', 'Every day, 9:00 AM to 9:00 PM')
    .and('contain', 'planned changes');
  cy.checkPage();
});

it('finds the song of 7:40 PM in two taps on a phone, and keeps a vote on it', () => {
  cy.viewport(360, 740);
  cy.signIn('manager', '/history?tab=plays&player=2-103');
  region('Plays');
  button('The day before').click();
  button('7 PM').click();
  button('7:40 PM').click();
  cy.contains(/\d plays around 7:40 PM/);
  const love = () => cy.get('[aria-current=time]').findByRole('button', { name: /^Love / });
  love().click();
  cy.received('POST', /vote/);
  cy.checkPage();
  cy.reload();
  love().should('have.attr', 'aria-pressed', 'true');
  region('Most repeated').findAllByRole('listitem').should('have.length', 10);
});

it('offers no step to another day until it knows which day the room is on', () => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  cy.intercept('/autopilot/plays*', () => answered);
  cy.signIn('manager', '/history?tab=plays&player=2-103');
  button('The day before').should('be.disabled');
  button('The day after')
    .should('be.disabled')
    .then(() => answer());
  button('The day before').click();
  button('The day after').should('be.enabled');
});

it('logs a change under its author, and lets a command through while Autopilot is down', () => {
  cy.signIn('manager');
  cy.intercept('POST', '/autopilot/changes').as('noted');
  link('History').click();
  link('Changes').click();
  region('Changes').should('contain', 'Changed elsewhere').and('contain', 'By Autopilot');
  link('Now playing').click();
  button('Mute').click();
  cy.wait('@noted');
  link('History').click();
  link('Changes').click();
  region('Changes')
    .findAllByRole('listitem')
    .first()
    .invoke('text')
    .should('match', /Muted.*Dining RoomSent by \w/);
  cy.checkPage();

  cy.intercept('/autopilot/**', { statusCode: 502 });
  cy.visit('/');
  button('Unmute').click();
  cy.received('PATCH', /location_zone_player/, 2);
  link('Settings').click();
  cy.contains('Autopilot cannot be reached');
});

it('says why a store was quiet, keeps its filters in the address, and exports them', () => {
  cy.signIn('manager', '/history?tab=changes');
  field('Show').select('Offline players');
  region('Changes').should('contain', 'Player came back online').and('not.contain', 'Autopilot');
  cy.reload();
  field('Show').should('have.value', 'offline');
  cy.window().then((window) => cy.spy(window.URL, 'createObjectURL').as('saved'));
  button('Export CSV').click();
  cy.get('@saved')
    .its('firstCall.args.0')
    .then((file) => file.text())
    .should('match', /^"Time \(UTC\)",.*\r\n(.*"Player (went offline|came back online)".*\r\n)+$/);
  button('Yesterday').click();
  cy.location('search').should('match', /day=\d{4}/);
  cy.checkPage();

  cy.visit('/schedules?tab=log');
  region('Changes').should('contain', 'By Autopilot');
});

it('takes an IT-only user from Connectivity to History, and to an alert of their own', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('it', '/players');
  link('Settings').click();
  field('Password').type(`${DEMO_PASSWORD}{enter}`);
  button('New alert').should('be.enabled').click();
  field('Name').type('Mine');
  button('Save alert').click();
  toasts().contains('“Mine” has been saved');
  link('Connectivity').click();
  cy.intercept('/autopilot/uptime*').as('uptime');
  link('History').click();
  // A link this new may have recorded nothing yet.
  cy.wait('@uptime').its('response.statusCode').should('eq', 200);
  button('All hours');
  cy.findByRole('link', { name: 'Schedules' }).should('not.exist');
});

it('sets an alert on a phone, whose mail reaches the presenter’s inbox and stops by its link', () => {
  cy.viewport(360, 740);
  cy.reseed({ autopilot: 'empty' });
  changePlayer('1/101', { online: false });
  cy.signIn('manager', '/alerts');
  field('Password').type(`${DEMO_PASSWORD}{enter}`);
  button('Send a test').should('be.enabled').click();
  cy.contains('The test was delivered');
  button('New alert').click();
  button('Save alert').click();
  cy.contains('Name is required');
  field('Name').type('Mine');
  cy.checkPage();
  button('Save alert').click();
  toasts().contains('“Mine” has been saved');
  cy.checkPage();

  cy.mock('POST', '/time', { advanceSeconds: 60 });
  cy.visit('/__mock/');
  cy.contains('li', '2 players offline')
    .findByRole('link', { name: 'Read it' })
    .invoke('attr', 'href')
    .then(cy.visit);
  cy.contains('Dining Room');
  link('Stop these e-mails').click();
  button('Stop these e-mails').click();
  cy.contains('These e-mails have been stopped');
  cy.visit('/alerts');
  cy.findByRole('listitem', { name: 'Mine' }).contains('Stopped');
  region('Deliveries').findAllByText('Delivered').should('have.length', 2);
});

it('says so where no mail server is set, and where a user has no play history', () => {
  cy.intercept('GET', '/autopilot/alerts', (request) =>
    request.continue(({ body }) => void (body.mailTo = null)),
  );
  cy.signIn('basic', '/alerts');
  cy.contains('No mail server is set');
  cy.checkPage();
  cy.visit('/history?tab=plays');
  cy.contains('It needs the “Last 5 Tracks” option');
});
