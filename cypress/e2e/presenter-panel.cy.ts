import { personas } from '../../mock-api/personas';

const PLAYER = 'Juniper & Rye Harborside - Dining Room';
const playerSwitch = (name: string) =>
  cy.findByRole('group', { name: PLAYER }).findByRole('switch', { name });

function post(path: string, body: object) {
  cy.request('/api/generate/csrf').then((reply) => {
    const headers = { Accept: 'application/json', 'X-CSRF-TOKEN': reply.body.data.csrf };
    cy.request({ method: 'POST', url: `/api${path}`, form: true, headers, body });
  });
}

describe("The presenter's panel", () => {
  it('steers players, the network and the brand from a phone, and resets them', () => {
    cy.viewport(360, 740);
    cy.visit('/__mock/');
    playerSwitch('Ignores commands').check();
    cy.contains(`${PLAYER} now ignores commands.`);
    playerSwitch('Online').uncheck();
    cy.contains(`${PLAYER} is offline.`);
    cy.mock('GET', '/players').its(0).should('include', { online: false, ignoresCommands: true });
    cy.findByRole('radio', { name: 'Slow' }).check();
    cy.contains('The network is slow.');
    cy.mock('GET', '/faults').its(0).should('include', { kind: 'delay' });
    cy.findByRole('radio', { name: 'Larkwave' }).check();
    cy.contains('Brand switched.');
    cy.checkPage();

    cy.visit('/');
    cy.title().should('contain', 'Larkwave');

    cy.visit('/__mock/');
    cy.findByRole('button', { name: 'Reset everything' }).click();
    cy.findByRole('button', { name: 'Reset' }).click();
    playerSwitch('Online').should('be.checked');
    cy.findByRole('radio', { name: 'Normal' }).should('be.checked');
    cy.findByRole('radio', { name: 'Roomtone' }).should('be.checked');
  });

  it('expires the session and publishes a version', () => {
    cy.signIn('manager', '/__mock/');
    cy.findByRole('button', { name: 'Publish a new version' }).click();
    cy.contains('Published.');
    cy.request('/version.txt')
      .its('body')
      .should('match', /^demo-\d+$/);
    cy.findByRole('button', { name: 'Expire the session' }).click();
    cy.contains('The session has expired.');
    cy.visit('/');
    cy.findByRole('button', { name: 'Sign In' });
  });

  it('shows a reset e-mail as it arrives, with a link that works', () => {
    cy.visit('/__mock/');
    cy.findByRole('group', { name: PLAYER });
    post('/password/email', { email: personas.manager.email });
    cy.findByRole('list', { name: 'Inbox' }).should('contain', `To ${personas.manager.email}`);
    cy.checkPage();
    cy.findByRole('link', { name: 'Open the reset link' }).invoke('removeAttr', 'target').click();
    cy.location('pathname').should('match', /^\/password\/reset\/reset-/);
    cy.findByLabelText('Confirm password');
  });
});

it('dresses the demo for a prospect, and keeps it so through a reset', () => {
  cy.visit('/__mock/');
  cy.contains('Dress it for a prospect').click();
  cy.findByLabelText('Prospect’s name').clear().type('Iron & Oak');
  cy.findByLabelText('Kind of business').select('Gym');
  cy.checkPage();
  cy.findByRole('button', { name: 'Dress the demo' }).click();
  cy.contains('Iron & Oak Harborside - Weights Floor');
  cy.findByRole('button', { name: 'Reset everything' }).click();
  cy.findByRole('button', { name: 'Reset' }).click();
  cy.contains('Everything is back at its start.');
  cy.signIn('manager');
  cy.title().should('contain', 'Iron & Oak');
  cy.contains('Weights Floor');
});

it('empties what the portal has kept in this browser at a reset', () => {
  const kept = ({ localStorage, sessionStorage }: Window) =>
    [...Object.keys(localStorage), ...Object.keys(sessionStorage)].filter((key) =>
      key.startsWith('roomtone:'),
    );
  cy.signIn('manager', '/rooms');
  cy.findByRole('button', { name: 'Save scene' }).click();
  cy.findByLabelText('Name').type('Iron & Oak evening{enter}');
  cy.contains('button', 'Iron & Oak evening').click();
  cy.visit('/__mock/');
  cy.window().should((window) => expect(kept(window).join()).to.contain(':saved.'));
  cy.findByRole('button', { name: 'Reset everything' }).click();
  cy.findByRole('button', { name: 'Reset' }).click();
  cy.contains('Everything is back at its start.');
  cy.window().should((window) => expect(kept(window)).to.eql([]));
  cy.signIn('manager', '/rooms');
  cy.findByRole('button', { name: 'Save scene' });
  cy.contains('Iron & Oak').should('not.exist');
});
