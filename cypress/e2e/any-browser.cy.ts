import { tellBrowser } from '../support/devtools';
import { button, changePlayer, field, link, pollNow, volumeSlider } from '../support/pages';

const emulate = (media) => tellBrowser('Emulation.setEmulatedMedia', media);
const styleOf = (element, part?) =>
  element.ownerDocument.defaultView.getComputedStyle(element, part);
const standsOut = ([chosen]) => expect(styleOf(chosen).outlineStyle).to.eq('solid');

/** As a browser's translator does: each text node, now and later, gives way to a `<font>`. */
function translate({ document, MutationObserver, NodeFilter }) {
  function replaceTexts() {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, head, textarea, select, svg'))
        continue;
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  }
  new MutationObserver(replaceTexts).observe(document, { subtree: true, childList: true });
}

afterEach(() => emulate({ media: '', features: [] }));

it('keeps numbers, titles and states moving on a translated page', () => {
  cy.viewport(1440, 900);
  cy.signIn('manager', '/', { onBeforeLoad: translate });
  cy.contains('font', '87%');
  changePlayer('1/101', { volume: 52 });
  pollNow();
  cy.contains('font', '52%');
  button('Mute').click();
  button('Unmute');
  link('Connectivity').click();
  cy.contains('font', '13 players');
  cy.findByRole('searchbox').type('patio');
  cy.get('tbody tr').should('have.length', 1).and('contain', '60%').and('not.contain', '52%');
  button('Change all shown').click();
  button('Nothing to change');
  cy.findByRole('combobox', { name: 'Action' }).select('Mute');
  button('Apply to 1 player').click();
  button('Done').click();
  link('Samples').click();
  cy.findByRole('list', { name: 'Sample playlists' }).find('a').first().click();
  cy.findAllByRole('button', { name: 'Play' }).first().click();
  button('PAUSE').click();
  button('PLAY');
  cy.get('[translate=no], .notranslate, [data-failed]').should('not.exist');
});

it('prints every row of the view, without the menu', () => {
  cy.viewport(1440, 900);
  cy.reseed({ fleetSize: 120 });
  cy.signIn('fleet', '/players');
  cy.get('tbody tr').should('have.length.within', 1, 30);
  cy.window().then((window) => window.dispatchEvent(new Event('beforeprint')));
  emulate({ media: 'print' });
  cy.get('tbody tr').should('have.length', 120).last().should('have.css', 'position', 'relative');
  cy.get('nav[aria-label=Main]').should('not.be.visible');
  cy.window().then((window) => window.dispatchEvent(new Event('afterprint')));
  emulate({ media: '' });
  cy.get('tbody tr').should('have.length.below', 30);
});

it('mutes by the M key of a Russian layout', () => {
  cy.signIn('manager');
  button('Mute');
  cy.get('body').trigger('keydown', { key: 'ь', code: 'KeyM' });
  cy.received('PATCH', /location_zone_player/)
    .its('0.body')
    .should('eq', 'mute=1');
});

it('shows sliders, progress, votes and selection in high contrast', () => {
  cy.viewport(1440, 900);
  emulate({ features: [{ name: 'forced-colors', value: 'active' }] });
  cy.signIn('manager');
  volumeSlider().should('have.css', 'forced-color-adjust', 'none');
  field('Track progress').should('have.css', 'forced-color-adjust', 'none');
  cy.get('[aria-label=Love][aria-pressed=false]')
    .first()
    .as('love', { type: 'static' })
    .click()
    .blur();
  cy.get('@love').should(standsOut);
  link('Connectivity').click();
  link('Connectivity').should(standsOut);
  button('All 13').should(standsOut);
  cy.findByRole('checkbox', { name: /Dining Room/ }).check();
  cy.get('tr[data-selected=true]').should(standsOut);
});

it('marks the current step of the sign-up in high contrast', () => {
  emulate({ features: [{ name: 'forced-colors', value: 'active' }] });
  cy.signIn('demoSignup');
  cy.get('[aria-current=step]')
    .should('have.css', 'border-top-style', 'solid')
    .next()
    .should('have.css', 'border-top-style', 'dotted');
});

describe('Autopilot’s pages in high contrast', () => {
  const onlyOneStandsOut = (current) => (choices) => {
    const outlined = [...choices].filter((choice) => styleOf(choice).outlineStyle === 'solid');
    expect(outlined.map((choice) => choice.getAttribute('aria-current'))).to.eql([current]);
  };

  beforeEach(() => {
    cy.reseed({ autopilot: 'demo', fleetSize: 20 });
    emulate({ features: [{ name: 'forced-colors', value: 'active' }] });
  });

  it('marks the open tab and today, and none of their neighbors', () => {
    cy.signIn('manager', '/history');
    link('Plays').parent().children().should(onlyOneStandsOut('page'));
    link('Schedules').click();
    cy.findAllByTitle('New event on this day').should(onlyOneStandsOut('date'));
  });

  it('marks the play that was asked for', () => {
    cy.signIn('manager', '/history?tab=plays&player=2-103&around=19:40');
    button('The day before').click();
    cy.get('[aria-current=time]').parent().children().should(onlyOneStandsOut('time'));
  });

  it('keeps the hatch over unknown days, and in the key', () => {
    cy.signIn('manager', '/history');
    cy.get('li[data-look=unknown], p[aria-hidden] i').should((hatched) => {
      expect(hatched).to.have.length.above(1);
      for (const each of hatched) expect(styleOf(each).backgroundImage).to.contain('gradient');
    });
  });

  it('draws no frame against the text of a button that looks like a link', () => {
    cy.signIn('manager', '/history?tab=plays&player=2-103&around=19:40');
    button('The day before').click();
    button('Show the whole day').should('have.css', 'border-left-width', '0px');
  });
});

it('asks for the wake lock before full screen, and again on a tap', () => {
  const asked = [];
  cy.signIn('manager', '/', {
    onBeforeLoad({ navigator, Element }) {
      const request = async () => Promise.reject(new Error(`${asked.push('lock')}`));
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
      Element.prototype.requestFullscreen = async () => void asked.push('full screen');
    },
  });
  link('Wall display').click();
  cy.contains('will not keep the screen awake');
  cy.wrap(asked).should('eql', ['lock', 'full screen', 'lock']);
  cy.get('main').click();
  cy.wrap(asked).should('have.length', 4);
});

it('gives a browser that is too old a plain message', () => {
  cy.visit('/', { onBeforeLoad: (window) => delete window.MathMLElement });
  cy.contains('This browser is too old').should('contain', 'Chrome or Edge 109');
  cy.get('form').should('not.exist');
});
