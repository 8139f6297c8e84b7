import { DEMO_PASSWORD, personas } from '../../mock-api/personas';
import { byKeys, press } from '../support/devtools';
import { button, changePlayer, field, fill, link, pollNow, toasts } from '../support/pages';

const room = (name) => cy.findByRole('region', { name });
const control = (name, label) => room(name).findByRole('button', { name: label });
const held = (id) =>
  cy
    .mock('GET', '/db/players')
    .then((players) => players.find((player) => player.locationZonePlayerId === id));
const confirmNow = () => {
  cy.mock('POST', '/time', { advanceSeconds: 3 });
  pollNow();
};

beforeEach(() => cy.viewport(360, 740));

it('steers two rooms by keyboard, each by itself', () => {
  cy.signIn('manager', '/locations');
  cy.contains('li', 'Harborside')
    .findByRole('link', { name: 'Steer its rooms' })
    .then(byKeys('Enter'));
  room('Patio').should('contain', 'Sunday Brunch');
  cy.checkPage();

  control('Dining Room', 'Mute').then(byKeys('Enter'));
  room('Patio').findByRole('slider').then(byKeys('ArrowRight'));
  toasts().should('contain', 'Volume muted').and('contain', 'Volume has been adjusted');
  room('Dining Room').should('contain', 'This player is muted');
  held(101).should('include', { muted: true, volume: 87 });
  held(102).then(({ muted, volume }) => {
    expect([muted, volume > 60]).to.eql([false, true]);
    room('Patio').should('contain', `${volume}%`);
  });

  control('Patio', 'Change mix').then(byKeys('Enter'));
  button('Happy Hour').then(byKeys('Enter'));
  field('Play through once').then(byKeys('Enter'));
  room('Patio').should('contain', 'Happy Hour').and('contain', 'Ends about');
  cy.reload();
  room('Patio').should('contain', 'Ends about');
});

it('leaves and skips a song in one tap, and lists it with its time', () => {
  cy.signIn('manager', '/rooms?location=301');
  control('Patio', 'Not this song').click();
  cy.findByRole('dialog').should('contain', 'a request, not a ban');
  field('Played too often').check();
  cy.checkPage();
  button('Submit').click();
  cy.received('POST', /skip/).should('have.length', 1);
  cy.mock('GET', '/db/votes').should((votes) => {
    expect(votes.filter(({ stationCode }) => stationCode === 'STN7002')).to.have.length(1);
  });
  room('Patio').should('not.contain', 'Track skipped');

  control('Patio', 'More about Patio').click();
  room('Last five tracks')
    .find('li:first')
    .should(($line) => expect($line.text()).to.match(/\d:\d\d\s[AP]M/))
    .findByRole('button', { name: /^Leave/ })
    .should('have.attr', 'aria-pressed', 'true');
  cy.checkPage();
});

it('saves a scene, applies it in one tap, reports on it and undoes it', () => {
  cy.signIn('manager', '/rooms?location=301');
  button('Save scene').then(byKeys('Enter'));
  cy.checkPage();
  field('Name').then(byKeys('Party', 'Enter'));
  button('Party');
  changePlayer('1/102', { volume: 20 });

  button('Party').then(byKeys('Enter'));
  cy.received('PATCH', /102/).its('0.fields').should('include', { volume: '60' });
  confirmNow();
  room('Scenes').should('contain', 'Party: Patio changed');
  room('Patio').should('contain', '60%');
  button('Report').then(byKeys('Enter'));
  cy.findByRole('dialog', { name: 'Party' }).should('contain', 'Volume: 20% to 60%');
  cy.checkPage();
  press('Escape');

  button('Undo').then(byKeys('Enter'));
  cy.received('PATCH', /./, 2).should('have.length', 2);
  confirmNow();
  room('Scenes').should('contain', 'Undo: Party. Patio changed back').and('contain', 'Undone');
  room('Patio').should('contain', '20%');
  held(102).should('include', { volume: 20 });
});

it("opens a card's room after sign-in, and keeps an offline room in view", () => {
  cy.visit('/rooms?room=1-111');
  fill({ Email: personas.manager.email, Password: `${DEMO_PASSWORD}{enter}` });
  room('Main Floor').should('have.focus').and('contain', '3 h ago').and('contain', 'network cable');
  cy.checkPage();

  button(/^Store/).click();
  cy.checkPage();
  button(/^(?!Store).*Midtown/).click();
  room('Lounge').findByRole('button', { name: 'Skip' }).should('not.exist');

  link('QR cards').click();
  cy.findByRole('img', { name: 'QR code for Lobby' });
  link(/\/rooms\?room=1-106$/).click();
  room('Lounge').should('have.focus');
});
