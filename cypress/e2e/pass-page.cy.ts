import { DEMO_PASSWORD } from '../../mock-api/personas';
import {
  alert,
  button,
  changePlayer,
  heading,
  pollNow,
  toasts,
  volumeSlider,
} from '../support/pages';

const TOKENS = 'roomtone:v1:workspace.tokens';
const EVERYTHING = { may: ['volume', 'mute', 'skip', 'mix'], mixes: ['Dinner Jazz'] };
let signIn: string;

const asManager = (method, path, body?) =>
  cy
    .then(() =>
      cy.request({
        method,
        url: `/autopilot${path}`,
        body,
        auth: { bearer: JSON.parse(signIn).accessToken },
      }),
    )
    .then((reply) => reply.body ?? null);
const turnOn = () => asManager('PUT', '/link', { password: DEMO_PASSWORD, timeZone: 'UTC' });
const newPass = (changes = {}) =>
  asManager('POST', '/passes', {
    name: 'Evening shift',
    players: ['1-101'],
    may: ['volume', 'skip'],
    ...changes,
  });

/** Opens a new pass on a phone that nobody has signed in on. */
const scan = (changes?) =>
  newPass(changes).then((pass) => {
    cy.clearLocalStorage();
    // The query makes it a new page, where a fragment alone would not.
    cy.visit(`/pass?from=card#${pass.token}`);
    cy.findByRole('region', { name: 'Now playing' });
    return cy.wrap(pass);
  });

/** Winds the mock's clock on, past the 10 s for which a reading is shared, until the page says so. */
function untilShown(text: string, triesLeft = 40) {
  cy.mock('POST', '/time', { advanceSeconds: 4 });
  pollNow();
  cy.wait(500);
  cy.get('body').then((body) => {
    if (body.text().includes(text)) return;
    expect(triesLeft, `“${text}” in: ${body.text()}`).to.be.above(0);
    untilShown(text, triesLeft - 1);
  });
}

beforeEach(() => {
  cy.viewport(320, 568);
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/pass').then(({ localStorage }) => void (signIn = localStorage[TOKENS]));
  heading('Scan the card to start');
  changePlayer('1/101', { volume: 64 });
  turnOn();
});

it('turns a room up as far as its range, on a small phone with no sign-in', () => {
  scan({ ...EVERYTHING, players: ['1-101', '1-102'], volumeRange: { min: 20, max: 70 } });
  button('Dining Room').click();
  cy.checkPage();
  cy.get('main :is(button, input)').each(([control]) => {
    const { width, height, bottom } = control.getBoundingClientRect();
    expect(Math.min(width, height), control.outerHTML).to.be.at.least(44);
    expect(bottom, control.outerHTML).to.be.at.most(568);
  });

  button('Volume up').click().click().click();
  cy.contains('Player is processing volume command');
  untilShown('Volume has been adjusted');
  volumeSlider().should('have.attr', 'aria-valuetext', '70%');
  cy.contains('Your manager allows up to 70%');
  button('Skip').click();
  cy.contains('Track skipped');
});

it('mutes and plays a mix for a chosen time, and ends each early', () => {
  scan(EVERYTHING);
  button('Mute').click();
  button('Mute for 30 min').click();
  untilShown('This player is muted');
  cy.checkPage();
  button('Unmute').click();
  untilShown('Volume unmuted');

  button('Change mix').click();
  button('Yes').click();
  button('Dinner Jazz').click();
  cy.findByRole('radio', { name: '2 hours' }).check();
  cy.checkPage();
  button('Play').click();
  untilShown('Dinner JazzChange mixEnds about');
  cy.get('dialog').should('not.exist');
  button('End mix').click();
  untilShown('Daily Playlists');
  cy.contains('button', /^End/).should('not.exist');
});

it('closes once its pass is revoked, and follows another card', () => {
  scan().then(({ id }) => {
    asManager('DELETE', `/passes/${id}`);
    button('Volume down').click();
  });
  alert().should('contain', 'This pass has been revoked');
  cy.checkPage();

  newPass({ name: 'Day shift', may: ['skip'] }).then(({ token }) =>
    cy.window().then(({ location }) => void (location.hash = token)),
  );
  cy.contains('Day shift');
  button('Skip');
  cy.findByRole('slider').should('not.exist');
  toasts().should('be.empty');
});

it('leaves a sign-in alone, calls only Autopilot, and keeps its token out of every address', () => {
  const requests = [];
  newPass().then(({ token }) => {
    cy.intercept('**', ({ url, headers }) => void requests.push({ url, ...headers }));
    cy.visit(`/pass?from=card#${token}`);
    button('Volume down').click();
    cy.contains('Player is processing volume command');
    cy.window().should(({ localStorage, sessionStorage }) => {
      expect(localStorage[TOKENS]).to.eq(signIn);
      expect(JSON.stringify([localStorage, sessionStorage])).not.to.contain(token);
      expect(requests.filter(({ url }) => url.includes('/api/'))).to.eql([]);
      const bearers = requests.flatMap(({ authorization }) => authorization ?? []);
      expect([...new Set(bearers)]).to.eql([`Bearer ${token}`]);
      const rest = requests.map((request) => ({ ...request, authorization: '' }));
      expect(JSON.stringify(rest)).not.to.contain(token);
    });
    // With no manifest to name another, a home screen saves this address.
    cy.location('hash').should('eq', `#${token}`);
    cy.get('link[rel=manifest]').should('not.exist');
    cy.get('link[rel=apple-touch-icon]');
  });
});

it('says when the player is offline, and when the phone is', () => {
  scan();
  changePlayer('1/101', { online: false });
  untilShown('This room’s player is offline');
  cy.intercept('/autopilot/rooms', { forceNetworkError: true });
  cy.contains('No connection', { timeout: 15_000 });
  cy.checkPage();
});
