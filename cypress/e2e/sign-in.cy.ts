import { DEMO_PASSWORD, personas } from '../../mock-api/personas';
import { itOnce } from '../support/dialect';
import { button } from '../support/pages';

function typeSignIn(email, password = DEMO_PASSWORD) {
  cy.findByLabelText('Email').type(email);
  cy.findByLabelText('Password').type(`${password}{enter}`);
}

describe('signing in', () => {
  it('leads to now playing, and signing out leads back', () => {
    cy.mock('POST', '/faults', { path: '/login', kind: 'delay', delayMs: 600 });
    cy.visit('/');
    button('Sign In');
    cy.checkPage();
    typeSignIn(` ${personas.manager.email} `);
    button('Checking login ....').should('be.disabled');
    cy.findByRole('combobox', { name: 'Player' }).should('contain.value', 'Dining Room');
    cy.received('POST', '/login')
      .its('0.fields')
      .should('eql', { email: personas.manager.email, password: DEMO_PASSWORD });
    cy.received('POST', '/event')
      .its('0.fields')
      .should('eql', { web_tracking_event_type_id: '2', page_name: 'Home' });

    button('Sign out').click();
    button('Sign In');
    cy.received('POST', '/logout').its('0.applied').should('eq', true);
    cy.window().its('localStorage').should('have.length', 0);
  });

  it('refuses a wrong password, keeps what was typed, and reports it without the password', () => {
    cy.visit('/');
    typeSignIn(personas.manager.email, 'not-the-one');
    cy.findByRole('alert').should('have.text', 'Invalid username or password.  Please try again');
    cy.findByLabelText('Password').should('have.value', 'not-the-one');
    cy.received('POST', '/event')
      .its('0.body')
      .should('contain', 'Login')
      .and('not.contain', 'not-the-one');
    cy.checkPage();
  });

  it('keeps a deep link, and sends IT users to the players', () => {
    cy.visit('/support-me-not');
    typeSignIn(personas.it.email);
    cy.findByRole('heading', { name: 'Page not found' });
    cy.findByRole('link', { name: 'Go to the home page' }).click();
    cy.findByRole('table', { name: 'Players' });
    cy.location('pathname').should('eq', '/players');
    cy.checkPage();
  });

  it('resets a forgotten password through the e-mailed link', () => {
    const { email } = personas.basic;
    cy.visit('/');
    button(/Forgot/).click();
    cy.findByRole('heading', { name: 'Enter email to reset your password' });
    button('Submit').click();
    cy.findByRole('alert').should('have.text', 'Please enter a valid email address');
    cy.findByLabelText('Email').type(`${email}{enter}`);
    cy.contains(
      `An email with instructions on how to reset your password has been sent to ${email}`,
    );
    cy.checkPage();

    cy.mock('GET', '/inbox').then(({ emails: [{ link, token }] }) => {
      cy.visit(link);
      cy.findByLabelText('Email').type(email);
      cy.findByLabelText('Password').type(' New-pass2! ');
      cy.findByLabelText('Confirm password').type(' New-pass2!{enter}');
      cy.findByRole('alert').should('contain', 'Please make sure your passwords match');
      cy.checkPage();
      cy.findByLabelText('Confirm password').type(' {enter}');
      cy.received('POST', '/password/reset', 2).its('1.fields').should('eql', {
        email,
        password: ' New-pass2! ',
        password_confirmation: ' New-pass2! ',
        token,
      });
      cy.findByRole('link', { name: 'Go to login' }).click();
      typeSignIn(email, ' New-pass2! ');
      cy.findByRole('combobox', { name: 'Player' });

      cy.visit(link);
    });
    cy.findByLabelText('Email').type(email);
    cy.findByLabelText('Password').type('New-pass3!');
    cy.findByLabelText('Confirm password').type('New-pass3!{enter}');
    cy.findByRole('alert').should('contain', 'This link has expired');
    cy.checkPage();
    button('Send me a new link').click();
    cy.findByLabelText('Email').should('have.value', email).type('{enter}');
    cy.received('POST', '/password/email', 2);
  });

  it('makes a new user choose a password first', () => {
    cy.signIn('forcedReset', '/players');
    cy.contains(`Hello ${personas.forcedReset.email}, you must reset your password to continue.`);
    cy.findByLabelText('First name').clear().type('Demo');
    cy.findByLabelText('Last name').clear().type('User');
    cy.findByLabelText('Password').type('weak');
    cy.findByLabelText('Confirm password').type('weak{enter}');
    cy.findByRole('alert').should('contain', 'password');
    cy.checkPage();
    cy.findByLabelText('Password').type('-No-more1');
    cy.findByLabelText('Confirm password').type('-No-more1{enter}');
    cy.findByRole('table', { name: 'Players' });
    cy.received('PUT', /^\/user\/\d+$/, 2)
      .its('1.fields')
      .should('eql', {
        first_name: 'Demo',
        last_name: 'User',
        email: personas.forcedReset.email,
        password: 'weak-No-more1',
        password_confirmation: 'weak-No-more1',
      });
  });

  it('shows the sign-in screen when the session ends on the server', () => {
    cy.signIn('manager');
    button('Change mix');
    cy.mock('POST', '/sessions/expire');
    cy.window().then((window) => window.dispatchEvent(new Event('online')));
    cy.contains('Your session has ended');
    typeSignIn(personas.basic.email);
    cy.findByRole('combobox', { name: 'Player' }).should('not.contain.value', 'Harborside');
    cy.findByRole('slider', { name: 'Volume' }).should('not.exist');
  });

  it('asks once for a returning user and their player, and for a password if the token is stale', () => {
    cy.signIn('manager');
    button('Change mix');
    cy.received('GET', /^\/(user|v3\/player\/first)$/).should('have.length', 2);
    cy.mock('POST', '/sessions/expire');
    cy.reload();
    typeSignIn(personas.basic.email);
    cy.findByRole('combobox', { name: 'Player' }).should('not.contain.value', 'Harborside');
  });

  it('keeps the session when the user cannot be loaded, and recovers through the banner', () => {
    cy.mock('POST', '/faults', { path: '/user', kind: 'html' });
    cy.signIn('manager');
    cy.findByRole('alert').should('contain', 'There was a problem loading your information');
    cy.checkPage();
    cy.mock('DELETE', '/faults');
    cy.findByRole('link', { name: 'Click here to try again' }).click();
    button('Change mix');
  });

  itOnce('names the faulty key of a wrong configuration', () => {
    cy.mock('PATCH', '/config', { payment: { sandbox: 'yes' } });
    cy.visit('/');
    cy.findByRole('alert').should('contain', '"payment.sandbox"');
  });
});

itOnce('gives the cause first when the password was not at fault', () => {
  cy.mock('POST', '/faults', { path: '/login', kind: 503 });
  cy.visit('/');
  cy.findByRole('button', { name: /Venue manager/ }).click();
  cy.findByRole('alert')
    .invoke('text')
    .should('match', /^The server had a problem.*Invalid username or password/);
});
