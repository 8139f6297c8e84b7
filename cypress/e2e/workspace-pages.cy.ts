import { button, field, goTo, heading, isAt, link, openFromMenu } from '../support/pages';

const tiles = (name) => cy.get(`ul[aria-label="${name}"] > li`);

describe('support', () => {
  it('finds an answer, then sends a message with the selected player', () => {
    cy.signIn('manager', '/support');
    link('Find an answer').click();
    field('Search questions').type('EXCEL');
    cy.contains('choose Export CSV').should('be.visible');
    link('Contact support').click();
    button('Send message').click();
    field('Topic').should('have.focus').select('The music');
    cy.contains('Message is required');
    cy.checkPage();
    field('Subject').type('More jazz');
    field('Message').type('Please');
    field(/Attach the details of .*Dining Room/).check();
    button('Send message').click();
    cy.contains('Your reference is DEMO-1001');
    cy.reload();
    cy.contains('Your reference is DEMO-1001');
    cy.mock('GET', '/inbox')
      .its('supportRequests.0.fields')
      .should('include', { topic: 'music', subject: 'More jazz', player_foreign_id: 101 });
    button('Write another').click();
    field('Message').should('have.value', '');
  });

  it('attaches the player in the link for an IT user, and keeps the text when sending fails', () => {
    cy.mock('POST', '/faults', { path: '/support_request', kind: 500, times: 1 });
    cy.signIn('it', '/support/contact?player=1-303');
    field(/Attach the details/).should('be.checked');
    field('Message').type('No lights');
    button('Send message').click();
    cy.findByRole('alert')
      .should('contain', 'cannot tell whether this arrived')
      .and('contain', 'error 500');
    button('Send message').click();
    heading('Your message has been sent');
    cy.received('POST', '/support_request', 2)
      .its('1.fields')
      .should('include', { message: 'No lights', player_foreign_id: '303' })
      .its('player_details')
      .should('contain', 'State: offline');
  });
});

describe('locations', () => {
  it('edits one, with field errors and a draft that survives leaving', () => {
    cy.signIn('manager', '/locations');
    field('Search stores').type('kiosk');
    tiles('Locations').should('have.length', 1).and('contain', 'Shut down').find('h2 a').click();
    link('Edit details').click();
    field('Store name').clear().type('Juniper & Rye Midtown');
    field('Country').select('Canada');
    cy.go(-2);
    field('Search stores').should('have.value', 'kiosk');
    link(/Lakeview/).click();
    link('Edit details').click();
    cy.contains('Your unsent draft is back');
    button('Save').click();
    field('Province').should('have.focus').select('Ontario');
    button('Save').click();
    field('Store name').should('have.focus').and('have.attr', 'aria-invalid');
    cy.contains('Another of your locations has this name.');
    cy.checkPage();
    field('Store name').clear().type(' <b>Pier</b> 9 {enter}');
    isAt('/locations/updated');
    cy.contains('<b>Pier</b> 9 is up to date.');
    cy.received('PUT', /^\/location\//, 2)
      .its('1.fields')
      .should('include', { name: '<b>Pier</b> 9', country: 'CA', state: 'ON' });
    link('All stores').click();
    link('<b>Pier</b> 9').click();
    link('Edit details').click();
    field('Province').should('have.value', 'ON');
    cy.contains('Your unsent draft').should('not.exist');
  });

  it('leads a new customer through the sign-up, after which Home is Home', () => {
    cy.signIn('demoSignup');
    isAt('/locations/310');
    button('Save and continue').click();
    field(/^New:/).check();
    button('Save and continue').click();
    button('Request demo');
    link('Back').click();
    field(/^New:/).should('be.checked');
    cy.go('back');
    link('Skip the demo').click();
    button('Finish without a demo');
    link('Back').click();
    field('Start date').type('2099-03-01');
    button('Request demo').click();
    heading('Your demo is requested');
    cy.received('POST', /demo_signup/, 2).should(([system, demo]) => {
      expect([system.fields.sound_system, demo.fields.start_date]).to.eql(['new', '2099-03-01']);
    });
    cy.visit('/');
    cy.findByRole('region', { name: 'Now playing' });
    isAt('/');
  });

  it('takes a sign-up up again where it stopped', () => {
    cy.signIn('demoSignup');
    button('Save and continue').click();
    field(/^New:/).check();
    button('Save and continue').click();
    button('Request demo');
    cy.visit('/');
    button('Request demo');
    link('Back').click();
    field(/^New:/).should('be.checked');
    link('Back').click();
    field('Store name');
  });

  it('can finish the sign-up without a demo', () => {
    cy.signIn('demoSignup', '/locations/310/skip-demo');
    button('Finish without a demo').click();
    heading('Your sign-up is finished');
    cy.received('POST', '/location/310/demo_signup/skip_demo').its('0.status').should('eq', 200);
    link('Go to Now playing').click();
    cy.findByRole('region', { name: 'Now playing' });
  });

  it('shows the setup state when the call fails, and when there are none', () => {
    cy.mock('POST', '/faults', { path: '/location_zone', kind: 'html', times: 1 });
    cy.signIn('noPlayers', '/locations');
    heading('Set up your stores');
    cy.findByRole('alert').should('contain', 'could not be read');
    button('Try again').click();
    cy.contains('There are no stores');
  });

  it('draws one page of 5,000, and searches them all', () => {
    cy.reseed({ fleetSize: 5000 });
    cy.signIn('fleet', '/locations');
    cy.contains('5,000 stores, page 1 of 105');
    cy.contains('button', 'Next').click();
    tiles('Locations').should('have.length', 48).first().should('contain', 'Market 49,');
    field('Search stores').type('4999');
    tiles('Locations').should('have.length', 1).and('contain', 'Online');
  });
});

it("shows a What's On item as text, with its safe links alone", () => {
  const links = [
    { label: 'Call', url: 'tel:5550100' },
    { label: 'Run', url: 'javascript:void 0' },
  ];
  const item = { id: 2, title: 'ع'.repeat(200), body: '<b>Loud</b> 🎵', links };
  cy.mock('POST', '/faults', { path: '/whats_on/2', kind: 'reply', status: 200, body: { item } });
  cy.viewport(360, 740);
  cy.signIn('manager', '/whats-on');
  tiles('Articles').first().find('img').its('0.naturalWidth').should('be.above', 0);
  link('How loud is loud enough?').click();
  cy.contains('<b>Loud</b> 🎵');
  link('Call').should('have.attr', 'href', 'tel:5550100');
  cy.contains('a', 'Run').should('not.exist');
  cy.checkPage();
});

it('previews and downloads a document, with the token in no address', () => {
  cy.signIn('manager', '/documents');
  link('Speaker placement plan').click();
  cy.findByRole('img', { name: 'Speaker placement plan' })
    .its('0.naturalWidth')
    .should('be.above', 0);
  button('Download').click();
  cy.readFile(`${Cypress.config('downloadsFolder')}/speaker-placement-plan.png`, 'latin1').should(
    'match',
    /^.PNG/,
  );
  cy.received('GET', '/document/5/file', 2).should(([, { query, headers }]) => {
    expect(query).to.eql({});
    expect(headers.authorization).to.match(/^Bearer /);
  });
});

it("edits a zone's brief and its website music", () => {
  cy.signIn('manager', '/creative');
  link('Dining Room').click();
  button('Edit brief').click();
  field('Latin').check();
  field('Soul').uncheck();
  cy.checkPage();
  button('Save brief').click();
  cy.contains('Acoustic, Jazz, Latin');
  cy.received('PUT', /7001\/brief/).should(([{ fields }]) => {
    expect(fields['genres[]']).to.eql(['Acoustic', 'Jazz', 'Latin']);
  });

  link('Website').click();
  field('Website address').type('example.com');
  field('Full-width bar').check();
  cy.contains('This is a request to our team');
  button('Save').click();
  cy.contains('Your request for website music has been saved');
  cy.received('PUT', /7001\/website/)
    .its('0.fields')
    .should('include', { url: 'https://example.com', player_position: 'bottom_bar' });
});

describe('on a server without the assumed calls', () => {
  function offersEmail(text) {
    cy.contains('Nothing has been sent or saved');
    link('Open in e-mail')
      .should('have.attr', 'href')
      .and('match', /^mailto:support@example.com\?/)
      .and('contain', encodeURIComponent(text));
    cy.findByRole('status', { name: 'Notifications' }).should('be.empty');
  }

  it('says so on each page, claims nothing, and still steers a player', () => {
    cy.mock('POST', '/faults', { tag: 'assumed', kind: 404 });
    cy.signIn('manager', '/whats-on');
    heading('What’s On is not available');
    for (const [path, title] of [
      ['/whats-on/1', 'This article is not available'],
      ['/documents', 'Documents are not available'],
      ['/documents/1', 'This document is not available'],
      ['/locations/updated', 'No new changes to show'],
    ]) {
      goTo(path);
      heading(title);
    }
    for (const [path, label, typed] of [
      ['/creative/7001', 'Atmosphere', 'Calm'],
      ['/creative/7001/website', 'Website address', 'example.com'],
      ['/locations/301', 'Phone', '555 0100'],
    ]) {
      goTo(path);
      field(label).type(typed);
      cy.contains('not available on your service');
      button('Prepare e-mail').click();
      offersEmail(`${label}: ${typed}`);
    }
    goTo('/support/contact?player=1-111');
    field('Message').type('Silent');
    button('Send message').click();
    offersEmail('Message: Silent');
    cy.checkPage();

    openFromMenu('Locations');
    tiles('Locations').should('have.length', 6);
    link('Now playing').click();
    button('Mute').click();
    cy.contains('Volume muted');
  });

  it('sends nothing while the writes are off, and offers the text where no address is set', () => {
    cy.mock('PATCH', '/config', { assumedWrites: false, brands: [] });
    cy.signIn('demoSignup');
    link('Next step').click();
    field(/^Existing:/).check();
    button('Prepare e-mail').click();
    field('Text to send')
      .should('contain.value', 'Sound system: Existing')
      .and('contain.value', 'id 310');
    button('Copy text');
    cy.contains('a', 'Open in e-mail').should('not.exist');
    cy.received('POST', /demo_signup/, 0).should('be.empty');
    link('Now playing').click();
    cy.findByRole('region', { name: 'Now playing' });
  });
});
