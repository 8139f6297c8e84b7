import { button, commentBox } from '../support/pages';
import {
  pressMediaKey,
  sounding,
  soundsPast,
  wasPreloaded,
  watchAudio,
} from '../support/sample-audio';

const [COFFEEHOUSE, JAZZ, CLIPS, ARCHIVE, EMPTY] = [1, 2, 3, 9, 10].map((id) => `/samples/${id}`);
/** For one test only: Chromium remembers that a file's host once served a range of it. */
const UNHEARD_CLIPS = '/samples/4';

const open = (path) => cy.signIn('manager', path, { onBeforeLoad: watchAudio });
const bar = () => cy.findByRole('region', { name: 'Browser player' });
const inBar = (name, role = 'button') => bar().findByRole(role, { name });
const row = (index) => cy.findByRole('list', { name: 'Tracks' }).children().eq(index);
const inRow = (index, verb) => row(index).findByRole('button', { name: new RegExp(`^${verb} `) });
const isCurrent = (index) => row(index).should('have.attr', 'aria-current', 'true');
const tracksOf = (code) => cy.request(`/__mock/playlists/${code}.json`).its('body');

/** As the arrow keys do. Cypress cannot work a range input itself. */
const slide = (name, value) =>
  inBar(name, 'slider')
    .should('be.enabled')
    .then(([input]) => {
      input.valueAsNumber = value;
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });

describe('samples', () => {
  it('load on demand, play across pages, and stop at sign-out', () => {
    const sampleScripts = () =>
      cy
        .window()
        .then(({ performance }) =>
          performance.getEntriesByType('resource').filter(({ name }) => /sample.*\.js/.test(name)),
        );
    cy.mock('PATCH', '/config', { sampleAnalyticsUrl: '/plays' });
    cy.intercept('POST', '/plays', { statusCode: 204 }).as('analytics');
    open('/');
    button('Change mix');
    sampleScripts().should('be.empty');
    cy.findByRole('link', { name: 'Samples' }).click();
    cy.findByRole('list', { name: 'Sample playlists' }).children().should('have.length', 10);
    sampleScripts().should('not.be.empty');
    cy.checkPage();

    cy.findByRole('searchbox', { name: 'Search samples' }).type('JAZZ supper');
    cy.findByText('1 playlist');
    cy.findByRole('link', { name: 'Supper Club Jazz' }).click();
    cy.contains('20 tracks · 16 min · plays up to 15 at a time');
    cy.findByRole('region', { name: 'Browser player' }).should('not.exist');
    button('Play').click();
    soundsPast(0.3);
    tracksOf('supper-club-jazz').then(([{ title, artist, code }]) => {
      bar().should('contain.text', `${title} - ${artist}`);
      cy.window().its('navigator.mediaSession.metadata.title').should('eq', title);
      cy.wait('@analytics').should(({ request }) => {
        expect(request.body).to.eq(
          `event=sample_play&station_code=supper-club-jazz&track_code=${code}`,
        );
        expect(request.headers).not.to.have.property('authorization');
      });
    });
    slide('Sample volume', 2);
    sounding().its('0.volume').should('eq', 0.25);
    slide('Position', 20);

    cy.findByRole('link', { name: 'Now playing' }).click();
    button('Change mix');
    soundsPast(20.5);
    bar().should('contain.text', '00:48');
    cy.checkPage();
    inBar('Supper Club Jazz', 'link').click();
    isCurrent(0);

    button('Sign out').click();
    button('Sign In');
    sounding().should('be.empty');
    cy.window().its('navigator.mediaSession').should('have.property', 'metadata', null);
    cy.get('html').should(([html]) =>
      expect(html.style.getPropertyValue('--dock-height')).to.eq(''),
    );
  });

  it('jump to 30 s in a short clip, and move on at 40 s to the preloaded track', () => {
    open(CLIPS);
    button('Play').click();
    soundsPast(30);
    slide('Position', 39);
    isCurrent(1);
    cy.wrap(wasPreloaded).should('eql', [false, true]);
    soundsPast(30);
  });

  it('do not loop a clip whose host ignores Range', () => {
    cy.mock('PATCH', '/audio', { ignoreRange: true });
    open(UNHEARD_CLIPS);
    button('Play').click();
    soundsPast(2);
    inBar('Position', 'slider').should('be.disabled');
    sounding().then(([audio]) => (audio.playbackRate = 16));
    isCurrent(1);
  });

  it('play one track after five quick skips, and obey the media keys', () => {
    open('/samples');
    button('Play Morning Coffeehouse').click();
    inBar('Morning Coffeehouse', 'link').click();
    inBar('Skip').then(([skip]) => [1, 2, 3, 4, 5].forEach(() => skip.click()));
    isCurrent(5);
    soundsPast(0.2);
    inBar('PAUSE');

    pressMediaKey('pause');
    inBar('PLAY');
    sounding().should('be.empty');
    pressMediaKey('play');
    inBar('PAUSE');
    pressMediaKey('nexttrack');
    isCurrent(6);
    soundsPast(0.2);
  });

  it('read PLAY when the browser refuses to start', () => {
    open(COFFEEHOUSE);
    cy.window().then(({ HTMLMediaElement }) => {
      const play = cy.stub(HTMLMediaElement.prototype, 'play').callThrough();
      play.onFirstCall().rejects(new DOMException('No gesture', 'NotAllowedError'));
    });
    button('Play').click();
    inBar('PLAY').click();
    soundsPast(0.2);
  });

  it('offer no volume control where the volume is read-only', () => {
    cy.signIn('manager', COFFEEHOUSE, {
      onBeforeLoad({ HTMLMediaElement }) {
        Object.defineProperty(HTMLMediaElement.prototype, 'volume', { get: () => 1, set() {} });
      },
    });
    button('Play').click();
    inBar('PAUSE');
    inBar('Sample volume', 'slider').should('not.exist');
  });

  it('stop at a broken track, which can be tried again or passed', () => {
    cy.intercept('/__mock/audio/missing.wav').as('missing');
    open(ARCHIVE);
    button('Play').click();
    slide('Position', 47);
    inBar('ERROR');
    bar().findByRole('alert').should('contain.text', 'This track could not be played.');
    cy.checkPage();
    cy.get('@missing.all').then(({ length }) => {
      inBar('Try again').click();
      cy.get('@missing.all').should('have.length.above', length);
    });
    inBar('ERROR').should('have.focus');
    isCurrent(1);
    inBar('Pass this track').click();
    isCurrent(2);
    soundsPast(0.2);
  });

  it('send each vote call as specified, from the list and the bar alike', () => {
    const sent = (path, count = 1) => cy.received('POST', path, count).its(`${count - 1}.fields`);
    const isPressed = (verb, pressed) => {
      inRow(0, verb).should('have.attr', 'aria-pressed', `${pressed}`);
      inBar(verb).should('have.attr', 'aria-pressed', `${pressed}`);
    };
    open(COFFEEHOUSE);
    tracksOf('morning-coffeehouse').then(([{ code }]) => {
      const track = { station_code: 'morning-coffeehouse', track_code: code };
      const address = `morning-coffeehouse/${code}`;
      button('Play').click();
      inBar('PAUSE').click();

      inRow(0, 'Love').click();
      isPressed('Love', true);
      sent('/station/vote').should('eql', { ...track, override_vote_type: 'positive' });
      inBar('Love').click();
      isPressed('Love', false);
      cy.received('DELETE', `/station/vote/${address}`).its('0.status').should('eq', 200);

      inBar('Comment').click();
      commentBox().type('Too sleepy');
      button('Submit').click();
      cy.findByRole('complementary', { name: 'Saved comment' }).should('contain', 'Too sleepy');
      sent('/station/vote/comment').should('eql', { ...track, comment: 'Too sleepy' });

      inBar('Leave').click();
      sent('/station/vote', 2).should('eql', { ...track, override_vote_type: 'negative' });
      inRow(0, 'Comment').click();
      commentBox();
      cy.findByRole('radio', { name: 'Played too often' }).click();
      button('Submit').click();
      sent('/station/vote/reason').should('eql', {
        ...track,
        vote_reason_id: '12',
        comment: 'Too sleepy',
      });

      cy.reload();
      inRow(0, 'Leave').should('have.attr', 'aria-pressed', 'true').click();
      sent('/station/vote', 3).should('eql', { ...track, override_vote_type: 'neutral' });
      inRow(0, 'Comment').click();
      commentBox();
      button('Delete').click();
      for (const part of ['comment', 'reason']) {
        cy.received('DELETE', `/station/vote/${part}/${address}`).its('0.status').should('eq', 200);
      }
    });
  });

  it('leave the last row within reach on a phone, with the bar open or closed', () => {
    const lastRowIsClear = () => {
      cy.scrollTo('bottom');
      bar().should(([element]) => {
        const { documentElement: page } = element.ownerDocument;
        const last = page.querySelector('[aria-label=Tracks] > :last-child');
        expect(last.getBoundingClientRect().top).to.be.at.least(0);
        expect(last.getBoundingClientRect().bottom).to.be.at.most(
          element.getBoundingClientRect().top,
        );
        expect(page.style.getPropertyValue('--dock-height')).to.eq(`${element.offsetHeight}px`);
      });
    };
    cy.viewport(360, 640);
    open(JAZZ);
    button('Shuffle').click();
    inBar('PAUSE').click();
    lastRowIsClear();
    cy.checkPage();
    cy.scrollTo('top');
    inBar('Expand player').then(([expand]) => expand.focus());
    cy.window().its('scrollY').should('eq', 0);
    inBar('Expand player').click();
    inBar('Up next', 'list').children().should('have.length', 14);
    lastRowIsClear();
    cy.checkPage();
  });

  it('explain a failed list, an empty playlist and an unknown one', () => {
    cy.mock('POST', '/faults', { path: '/sample_playlists', kind: 403, times: 1 });
    open(EMPTY);
    cy.findByRole('alert').should('contain.text', 'The playlist could not be loaded');
    button('Try again').click();
    cy.findByRole('heading', { name: 'This playlist has no tracks yet' });
    button('Play').should('be.disabled');
    cy.visit('/samples/999');
    cy.findByRole('heading', { name: 'Playlist not found' });
  });
});
