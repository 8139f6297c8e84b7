import { DEMO_PASSWORD } from '../../mock-api/personas';
import { byKeys, devtools, press } from '../support/devtools';
import { button, changePlayer, field, link, pollNow, toasts } from '../support/pages';

const day = (name) => cy.findByRole('group', { name });
const dialog = (name) => cy.findByRole('dialog', { name });
const soundOf = (id) =>
  cy
    .mock('GET', '/players')
    .then((players) => players.find((player) => player.locationZonePlayerId === id));
const enterPassword = () => field('Password').type(`${DEMO_PASSWORD}{enter}`);

/** Winds the mock's clock on until a player is so. */
function untilPlayer(id, isSo, triesLeft = 40) {
  cy.mock('POST', '/time', { advanceSeconds: 3 });
  soundOf(id).then((player) => {
    if (isSo(player)) return;
    expect(triesLeft, JSON.stringify(player)).to.be.above(0);
    cy.wait(250);
    untilPlayer(id, isSo, triesLeft - 1);
  });
}

const callAutopilot = (method, path, body?) =>
  cy
    .window()
    .then(({ localStorage }) =>
      cy.request({
        method,
        url: `/autopilot${path}`,
        body,
        auth: { bearer: JSON.parse(localStorage['roomtone:v1:workspace.tokens']).accessToken },
      }),
    )
    .its('body');

/** Turns Autopilot on, and has an event mute the manager's dining room. */
function muteFor(minutes) {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/schedules');
  callAutopilot('PUT', '/link', { password: DEMO_PASSWORD, timeZone: 'UTC' }).then(({ now }) => {
    const [start, end] = [0, minutes].map((later) =>
      new Date(Date.parse(now) + later * 60_000).toISOString().slice(0, 16),
    );
    callAutopilot('POST', '/events', {
      name: 'Speech',
      players: ['1-101'],
      start,
      end,
      muted: true,
    });
  });
  untilPlayer(101, ({ clientDidSetMuted }) => clientDidSetMuted);
}

/** Winds the mock's clock on until Autopilot's answer is so. */
function untilAutopilot(path, advanceSeconds, isSo, triesLeft = 40) {
  cy.mock('POST', '/time', { advanceSeconds });
  cy.wait(250);
  callAutopilot('GET', path).then((answer) => {
    if (isSo(answer)) return;
    expect(triesLeft, JSON.stringify(answer)).to.be.above(0);
    untilAutopilot(path, advanceSeconds, isSo, triesLeft - 1);
  });
}

const untilConfirmed = () =>
  untilAutopilot('/status?players=1-101', 30, ({ players: [{ settings }] }) =>
    settings.every(({ isWaiting }) => !isWaiting),
  );

/** A real drag, from one share of a day's height to another. */
const drag =
  (from, to, days = 0) =>
  ($day) =>
    cy.then(async () => {
      const column = $day[0].querySelector('[data-day]');
      column.scrollIntoView({ block: 'center' });
      const frame = window.top.document.querySelector<HTMLElement>('.aut-iframe');
      const [page, box] = [frame.getBoundingClientRect(), column.getBoundingClientRect()];
      const scale = page.width / frame.offsetWidth;
      const at = (share, shift) => ({
        x: page.x + (box.x + box.width * (0.5 + shift)) * scale,
        y: page.y + (box.y + box.height * share) * scale,
      });
      for (const [type, place] of [
        ['mousePressed', at(from, 0)],
        ['mouseMoved', at(to, days)],
        ['mouseReleased', at(to, days)],
      ] as const)
        await devtools('Input.dispatchMouseEvent', {
          type,
          button: 'left',
          clickCount: 1,
          ...place,
        });
    });

it('fetches nothing of Autopilot without its address', () => {
  cy.signIn('manager', '/schedules');
  button('Change mix');
  link('Rooms').click();
  button('Save scene');
  link('Overview').click();
  cy.contains('Outages');
  cy.findByRole('link', { name: 'Schedules' }).should('not.exist');
  cy.window().should(({ performance }) => {
    expect(
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /autopilot|schedules|history|off-plan/.test(name)),
    ).to.eql([]);
  });
});

it('makes a schedule on a phone by keyboard, winds the clock, and sees the player change', () => {
  cy.viewport(360, 740);
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/schedules');
  cy.contains('it keeps your password, encrypted');
  cy.checkPage();
  field('Password').type('Wrong{enter}');
  cy.contains('[role=alert]', 'That is not your password.');
  field('Password').clear();
  enterPassword();
  cy.contains('Autopilot is on');

  link('New schedule').then(byKeys('Enter'));
  field('Name').then(byKeys('Week'));
  button('Add rooms').then(byKeys('Enter'));
  cy.findByRole('searchbox').then(byKeys('dining'));
  cy.checkPage();
  button('Add 1 room').then(byKeys('Enter'));
  // Two days on, so that it is not running yet in any time zone.
  const later = new Date(Date.now() + 2 * 86_400_000).toLocaleDateString('en-US', {
    weekday: 'long',
  });
  button(`Add a block on ${later}`).then(byKeys('Enter'));
  field('Block name').then(byKeys('Brunch'));
  field('Mix').select('Sunday Brunch');
  cy.checkPage();
  field('Volume, %').then(byKeys('50', 'Enter'));
  button(/^Brunch/)
    .should('have.focus')
    .type('{downArrow}')
    .should('contain', '9:15 AM to 11:15 AM');
  cy.checkPage();
  button('Preview and save').click();
  dialog('Preview of Week')
    .should('contain', '9:15 AM to 11:15 AM')
    .and('contain', 'No room is left out');
  cy.checkPage();
  cy.findByRole('list', { name: 'Coming' }).scrollIntoView().should('be.visible');
  button('Save schedule').then(byKeys('Enter'));
  link('Week');
  cy.checkPage();

  cy.mock('POST', '/time/next-change');
  untilPlayer(
    101,
    ({ volume, currentPlaylistName }) => volume === 50 && currentPlaylistName === 'Sunday Brunch',
  );
  untilConfirmed();
  link('See what changed').click();
  cy.get('main').should('contain', 'Brunch').and('contain', '50%');
  cy.checkPage();

  cy.visit('/');
  link('Brunch until 11:15 AM, then Daily');
  cy.mock('POST', '/time', { advanceSeconds: 60 });
  changePlayer('1/101', { volume: 90 });
  pollNow();
  cy.contains('Somebody changed this by hand');
  cy.checkPage();
  button('Back to schedule').click();
  untilPlayer(101, ({ volume }) => volume === 50);
  untilConfirmed();

  cy.visit('/settings');
  button('Turn Autopilot off').click();
  button('Turn off').click();
  untilPlayer(
    101,
    ({ volume, currentPlaylistName }) => volume === 87 && currentPlaylistName === 'Daily Playlists',
  );
  untilAutopilot('/link', 30, ({ status }) => status === 'off');
  button('Turn Autopilot on');
});

it('draws, moves, stretches and copies blocks, and names a clash', () => {
  cy.viewport(1280, 900);
  cy.reseed({ autopilot: 'demo', fleetSize: 20 });
  cy.signIn('manager', '/schedules');
  link('Old Town week').click();
  day('Sunday').then(drag(20.1 / 24, 22.1 / 24));
  field('Mute').select('Muted');
  button('Done').click();
  day('Sunday')
    .should('contain', 'Muted 8:00 PM to 10:15 PM')
    .then(drag(21 / 24, 20 / 24, -1));
  day('Saturday')
    .should('contain', 'Muted 7:00 PM to 9:15 PM')
    .then(drag(21.15 / 24, 23.15 / 24));
  day('Saturday').should('contain', 'Muted 7:00 PM to 11:15 PM');
  cy.checkPage();

  button('Quieter mornings').click();
  cy.contains('[role=alert]', 'overlap, and both set the volume');

  link('Main').click();
  day('Saturday').should('not.exist');
  cy.go('back');
  button('Discard draft').click();
  button('Copy Saturday').click();
  dialog('Copy Saturday').findByLabelText('Friday').check();
  button('Copy').click();
  day('Friday').should('contain', 'Brunch').and('not.contain', 'Lunch rush');
  button('Preview and save').click();
  enterPassword();
  button('Save schedule').click();
  toasts().should('contain', '“Old Town week” has been saved');
});

it('sets a default for every store on a phone, and moves the stores to a copy of it', () => {
  cy.viewport(360, 740);
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/schedules');
  enterPassword();
  cy.contains('Autopilot is on');
  callAutopilot('PUT', '/hours', {
    everyone: true,
    week: [{ days: [1, 2, 3, 4, 5, 6, 7], start: '08:00', end: '21:00' }],
  });

  link('Set a default schedule').click();
  field('Name').clear().type('Default');
  field('Every store').should('be.checked');
  button('Pre-opening brunch').click();
  day('Monday').should('contain', '7:30 AM to 11:00 AM');
  field('When closed').select('Muted');
  field('Highest volume, %').type('70');
  button('Set a room differently').click();
  field('Room').select('Dining Room');
  field('Volume in Dining Room, %').type('40');
  cy.checkPage();
  button('Preview and save').click();
  dialog('Preview of Default')
    .should('contain', 'Open 8:00 AM to 9:00 PM')
    .and('contain', 'At most 70%');
  cy.checkPage();
  button('Save schedule').click();
  link('Default');

  callAutopilot('GET', '/schedules').then(({ schedules: [{ id }] }) =>
    cy.visit(`/schedules/new?copy=${id}`),
  );
  button('Preview and save').click();
  dialog('Preview of Default copy').should('contain', 'so it will be paused');
  button('Move the stores and save').click();
  link('Default copy');
  callAutopilot('GET', '/schedules').then(({ schedules }) =>
    expect(schedules.map(({ isPaused }) => !!isPaused)).to.eql([true, false]),
  );
});

it('applies a change when a store is back, and brings a group to another device', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/players?state=offline');
  field('Select all shown').check();
  button('Groups').click();
  button('Save selection as group').click();
  field('Name').type('Flaky{enter}');
  link('Flaky');
  press('Escape');

  button('Change selected').click();
  field('Action').select('Mute');
  button('Apply when back (1 offline)').click();
  enterPassword();
  button('Plan it').click();
  toasts().should('contain', '“Mute” is planned for 1 room');
  changePlayer('1/111', { online: true });
  untilPlayer(111, ({ clientDidSetMuted }) => clientDidSetMuted);

  cy.clearLocalStorage();
  cy.signIn('manager', '/players?group=Flaky');
  cy.get('tbody tr').should('have.length', 1).and('contain', 'Main Floor');
});

it('names a room that stays muted on every page, and unmutes it by the viewer’s sign-in', () => {
  const notice = () => cy.findByRole('status', { name: 'Off plan' });
  cy.viewport(360, 740);
  muteFor(10);
  changePlayer('1/101', { ignoresCommands: true });
  untilAutopilot('/off-plan', 120, ({ rooms }) => rooms.length);
  for (const path of ['/', '/rooms', '/schedules', '/overview']) {
    cy.visit(path);
    notice().should('contain', 'Dining Room is still muted; Speech ended at');
    cy.checkPage();
  }

  changePlayer('1/101', { ignoresCommands: false });
  button(/^Unmute now/).click();
  cy.received('PATCH', /location_zone_player/);
  untilPlayer(101, ({ clientDidSetMuted }) => !clientDidSetMuted);
  toasts().should('contain', 'Volume unmuted');
  notice().should('not.exist');
});

it('names the room that turning off waits for, and stops now from a later sign-in', () => {
  muteFor(120);
  changePlayer('1/101', { ignoresCommands: true });
  cy.visit('/settings');
  button('Turn Autopilot off').click();
  button('Turn off').click();
  cy.contains('Autopilot is turning off');

  cy.signIn('manager', '/schedules');
  cy.contains('[role=status]', 'Autopilot is turning off').should('contain', 'Dining Room');
  cy.checkPage();
  button('Stop now').click();
  button('Yes, stop now').click();
  enterPassword();
  button('Turn Autopilot on');
});

it('leads to Sign In when the sign-in has expired', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.signIn('manager', '/schedules');
  link('New schedule');
  cy.mock('POST', '/sessions/expire');
  // Autopilot remembers a token for a minute.
  cy.mock('POST', '/time', { advanceSeconds: 61 });
  link('Store hours').click();
  button('Sign In');
});

it('says so when Autopilot is down, and leaves the rest working', () => {
  cy.reseed({ autopilot: 'empty' });
  cy.intercept('/autopilot/**', { statusCode: 502, body: '<h1>Bad Gateway</h1>' });
  cy.signIn('manager', '/schedules');
  cy.contains('Autopilot cannot be reached');
  link('Now playing').click();
  button('Mute').click();
  toasts().should('contain', 'Volume muted');
});
