import { itOnce } from '../support/dialect';
import { button, changePlayer, commentBox, picker, pollNow, volumeSlider } from '../support/pages';

const title = () => cy.findByRole('region', { name: 'Now playing' }).find('h2');
const firstPlayer = () => cy.mock('GET', '/players?email=manager@example.com').its(0);

function pick(search, name) {
  picker().type(search);
  cy.findByRole('option', { name }).click();
}

describe('now playing', () => {
  it('offers online players by search and keyboard, and remembers the choice', () => {
    cy.signIn('manager');
    firstPlayer().then(({ currentTrack }) => title().should('have.text', currentTrack.title));
    cy.findByRole('region', { name: 'Last five tracks' }).find('li').should('have.length', 5);
    cy.checkPage();
    picker().click();
    cy.findAllByRole('option').should('have.length', 11).and('not.contain', 'Main Floor');
    cy.checkPage();
    picker().type('old TOWN{downarrow}{uparrow}{enter}').should('contain.value', 'Old Town - Café');
    cy.received('GET', '/v3/player/2/103');
    cy.reload();
    picker().should('contain.value', 'Old Town - Café');
    cy.received('GET', '/v3/player/first', 2)
      .its('1.query')
      .should('eql', { foreignId: '103', playerTypeId: '2' });
  });

  it('changes the volume once for a run of taps, and keeps it pending across a reload', () => {
    changePlayer('1/101', { ignoresCommands: true });
    cy.signIn('manager');
    button('Volume down').dblclick();
    cy.contains('Player is processing volume command');
    cy.received('PATCH', '/location_zone_player/101')
      .should('have.length', 1)
      .its('0.body')
      .should('eq', 'volume=80');
    cy.reload();
    volumeSlider().should('be.disabled').and('have.attr', 'aria-valuetext', '80%');
    cy.checkPage();
    changePlayer('1/101', { volume: 80 });
    pollNow();
    cy.contains('Volume has been adjusted');
    volumeSlider().should('be.enabled');
  });

  it('mutes, and unmutes to the same volume after a reload', () => {
    cy.signIn('manager');
    button('Mute').click();
    cy.contains('Volume muted');
    cy.reload();
    cy.contains('This player is muted');
    volumeSlider().should('not.exist');
    button('Unmute').click();
    volumeSlider().should('have.attr', 'aria-valuetext', '87%');
    cy.received('PATCH', '/location_zone_player/101', 2).then((calls) =>
      expect(calls.map(({ body }) => body)).to.eql(['mute=1', 'mute=0']),
    );
  });

  it('unmutes at once a player that never reports its mute', () => {
    changePlayer('1/101', { ignoresCommands: true });
    cy.signIn('manager');
    button('Mute').click();
    cy.contains('Mute was sent. The player has not confirmed it.');
    cy.reload();
    button('Unmute').click();
    button('Mute');
    cy.received('PATCH', '/location_zone_player/101', 2).its('1.body').should('eq', 'mute=0');
  });

  it('skips to the next track', () => {
    cy.signIn('manager');
    firstPlayer().then(({ currentTrack }) => {
      button('Skip').click();
      cy.contains('Track skipped; Please wait while we load the next track.');
      cy.received('POST', `/track/skip/101/${currentTrack.id}`);
      title().should('not.have.text', currentTrack.title);
      cy.contains('Track skipped').should('not.exist');
    });
  });

  it('switches the mix after a failed try, and returns to daily', () => {
    cy.mock('POST', '/faults', { path: '/v3/station/switch', kind: 500, times: 1 });
    cy.signIn('manager');
    button('Change mix').click();
    button('Yes').click();
    cy.contains('Choose one of the following Custom Mixes.');
    cy.checkPage();
    button('Sunday Brunch').click();
    cy.findByRole('radio', { name: '2 hours' }).check();
    cy.findByRole('checkbox', { name: 'Shuffle' }).check();
    cy.checkPage();
    button('Play').click();
    cy.findByRole('alert').should('contain', 'error 500');
    button('Try again').click();
    cy.contains('Please wait while we load Sunday Brunch . This may take a few moments.');
    cy.findByRole('dialog').should('not.exist');
    cy.findByRole('region', { name: 'Now playing' }).should('contain', 'Sunday Brunch');
    cy.received('POST', '/v3/station/switch', 2).its('1.fields').should('eql', {
      location_zone_player_id: '101',
      custom_playlist_id: '70011',
      use_cache: 'yes',
      loop: '0',
      playback_duration: '7200',
      should_shuffle: '1',
    });
    cy.received('POST', '/event', 2).its('1.fields.web_tracking_event_type_id').should('eq', '7');

    button('Change mix').should('have.focus').click();
    cy.contains('Choose the Custom Mix below to switch it up:');
    button('Return to your daily mix').click();
    cy.contains('Please wait while we return to your Daily Playlist.');
    cy.findByRole('dialog').should('not.exist');
    firstPlayer().its('currentPlaylistName').should('eq', 'Daily Playlists');
  });

  it('votes, and saves a comment on its own track through a failure and a track change', () => {
    cy.mock('POST', '/faults', { path: '/v3/vote/reason', kind: 503, times: 1 });
    cy.signIn('manager');
    firstPlayer().then(({ currentTrack: { code, title: name } }) => {
      button('Love').click().should('have.attr', 'aria-pressed', 'true');
      cy.received('POST', '/station/vote').its('0.fields').should('eql', {
        station_code: 'STN7001',
        track_code: code,
        override_vote_type: 'positive',
      });
      button('Comment').click();
      commentBox().type('More <b>like</b> this');
      cy.findAllByRole('radio').first().check();
      cy.checkPage();
      changePlayer('1/101', { nextTrack: true });
      pollNow();
      cy.contains('li', name);
      button('Submit').click();
      cy.findByRole('alert').should('contain', 'error 503');
      button('Submit').click();
      cy.findByRole('complementary', { name: 'Saved comment' }).should(
        'contain',
        'More <b>like</b> this',
      );
      cy.received('POST', '/v3/vote/reason/1/101', 2)
        .its('1.fields')
        .should('include', { trackCode: code, comment: 'More <b>like</b> this' });

      button(`Comment ${name}`).click();
      commentBox();
      button('Delete').click();
      cy.received('DELETE', `/v3/vote/comment/1/101/${code}`);
      cy.received('DELETE', `/v3/vote/reason/1/101/${code}`);
      cy.findByRole('dialog').should('not.exist');
      button(`Love ${name}`).click().should('have.attr', 'aria-pressed', 'false');
      cy.received('DELETE', `/station/vote/STN7001/${code}`);
    });
  });

  it('comments on a WSL player by its own calls, and sends nothing empty', () => {
    cy.signIn('manager');
    pick('tasting', /Tasting Room/);
    button('Comment').click();
    commentBox();
    button('Submit').click();
    cy.contains('Choose a reason or write a comment');
    commentBox().type('Lovely');
    button('Submit').click();
    cy.received('POST', /vote\/comment/)
      .should('have.length', 1)
      .its('0')
      .should('include', { path: '/location_zone/vote/comment', applied: true });
  });

  itOnce('fits its controls on a phone, whatever the title', () => {
    cy.viewport(360, 640);
    changePlayer('1/101', {
      track: {
        title: 'موسيقى هادئة 夜の音楽 🎵 <b>'.repeat(8),
        artist: 'W'.repeat(200),
        cover: '/assets/gone.png',
      },
    });
    cy.signIn('manager');
    title().children().should('contain', '<b>').and('have.css', 'direction', 'rtl');
    cy.findByRole('img', { name: 'No cover art' });
    button('Change mix').should(([control]) =>
      expect(control.getBoundingClientRect().bottom).to.be.at.most(640),
    );
    cy.checkPage();
    button('Menu').click();
    cy.findByRole('navigation', { name: 'Main' }).contains('Connectivity').should('be.visible');
    cy.checkPage();
  });

  it('explains a pending player, an account without players, and one with all offline', () => {
    cy.signIn('manager');
    pick('garden', /Garden/);
    cy.contains('This player is pending');
    button('Change mix').should('be.enabled');
    volumeSlider();
    cy.checkPage();
    cy.signIn('noPlayers');
    cy.contains('No players yet');
    cy.checkPage();
    ['1/201', '1/202'].forEach((id) => changePlayer(id, { online: false }));
    cy.signIn('basic');
    cy.contains('All your players are offline');
    changePlayer('1/202', { online: true });
    button('Check again').click();
    picker();
  });

  it('says that its data is stale during an outage, and recovers without a reload', () => {
    cy.signIn('manager');
    volumeSlider();
    cy.mock('POST', '/faults', { path: '/v3/player', kind: 503 });
    pollNow();
    cy.contains('What you see may be out of date');
    cy.mock('DELETE', '/faults');
    pick('patio', /Patio/);
    volumeSlider().should('have.attr', 'aria-valuetext', '60%');
    cy.contains('out of date').should('not.exist');
  });
});
