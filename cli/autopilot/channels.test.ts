import { describe, expect, it } from 'vitest';
import { smtpInbox } from '../../autopilot/testing/receivers';
import { mailerFor, webhookHostsIn } from './channels';

const MAIL = {
  id: 'x',
  brand: 'Larkwave',
  to: 'to@example.com',
  subject: 'Hello',
  text: 'Hello',
  html: 'Hello',
};

it.each([
  ['alerts@example.com', 'Larkwave <alerts@example.com>'],
  ['"Store music" <alerts@example.com>', 'Store music <alerts@example.com>'],
])('sends mail from %s', async (from, header) => {
  const smtp = await smtpInbox();
  await mailerFor({ SMTP_URL: smtp.url, MAIL_FROM: from })(MAIL);
  expect(smtp.mails.map((mail) => mail.header('From'))).toEqual([header]);
});

describe.each([
  ['TLS from the start', true],
  ['STARTTLS', false],
])('a mail server with a password and %s', (_, secure) => {
  // The test server signs its own certificate.
  const TRUSTING = '?requireTLS=true&tls.rejectUnauthorized=false';

  async function send(password, query) {
    const signIns = [];
    const smtp = await smtpInbox({
      secure,
      disabledCommands: [],
      onAuth({ username, password }, session, done) {
        signIns.push([username, password, session.secure]);
        done(password === 'p@ss/word' ? null : new Error(`Not ${username}`), { user: username });
      },
    });
    const url = smtp.url.replace('//', `//operator:${encodeURIComponent(password)}@`) + query;
    const mailer = mailerFor({ SMTP_URL: url, MAIL_FROM: 'alerts@example.com' });
    const result = await mailer(MAIL).catch(({ message }) => message);
    return { result, signIns, sent: smtp.mails.length };
  }

  it('gets the mail, and the password only under encryption', async () => {
    expect(await send('p@ss/word', TRUSTING)).toEqual({
      result: expect.stringMatching(/^The mail server answered: 250/),
      signIns: [['operator', 'p@ss/word', true]],
      sent: 1,
    });
  });

  it('is said to refuse a wrong password, in words that name no user', async () => {
    expect(await send('wrong', TRUSTING)).toMatchObject({
      result: 'The mail server refused Autopilot’s sign-in.',
      sent: 0,
    });
  });

  it('gets nothing if its certificate is not trusted, and that is given as the cause', async () => {
    expect(await send('p@ss/word', '')).toEqual({
      result: 'The mail server’s certificate is not trusted.',
      signIns: [],
      sent: 0,
    });
  });
});

it('refuses a mail setting that cannot work, and never quotes it', () => {
  expect(mailerFor({ MAIL_FROM: 'alerts@example.com' })).toBeNull();
  expect(() => mailerFor({ SMTP_URL: 'me:secret@mail.example.com' })).toThrow(
    /^SMTP_URL must be an address that starts with smtp:\/\/ or smtps:\/\/\.$/,
  );
  expect(() => mailerFor({ SMTP_URL: 'smtp://mail.example.com' })).toThrow('set MAIL_FROM');
});

it('allows no webhook unless told, and takes exact hosts alone', () => {
  expect(
    [{}, { WEBHOOK_HOSTS: 'Hooks.example.com:443, 10.0.0.5:8080' }].map(webhookHostsIn),
  ).toEqual([[], ['hooks.example.com', '10.0.0.5:8080']]);
  for (const hosts of ['*.example.com', 'https://example.com/secret'])
    expect(() => webhookHostsIn({ WEBHOOK_HOSTS: hosts })).toThrow('Its entry 1 is none');
});
