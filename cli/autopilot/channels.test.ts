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

describe('a mail server that offers no TLS', () => {
  async function send(host, credentials, query = '') {
    const signIns = [];
    const smtp = await smtpInbox({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      authOptional: true,
      onAuth({ username, password }, _, done) {
        signIns.push([username, password]);
        done(null, { user: username });
      },
    });
    const url = smtp.url.replace('127.0.0.1', credentials + host) + query;
    const mailer = mailerFor({ SMTP_URL: url, MAIL_FROM: 'alerts@example.com' });
    const result = await mailer(MAIL).catch(({ message }) => message);
    return { result, signIns, sent: smtp.mails.length };
  }
  // Not a loopback address, though it leads to this machine.
  const ELSEWHERE = '0.0.0.0';

  it.each(['', '?requireTLS=false', '?requireTLS=0&ignoreTLS=true'])(
    'gets no password on another machine, with the query "%s"',
    async (query) => {
      expect(await send(ELSEWHERE, 'me:secret@', query)).toEqual({
        result: 'The mail server would not start TLS, so nothing was sent to it.',
        signIns: [],
        sent: 0,
      });
    },
  );

  it('gets mail that needs no password, and the password on this machine', async () => {
    expect([
      await send(ELSEWHERE, ''),
      await send('127.0.0.1', 'me@example.com:%2F%23%40%3F%25:@'),
    ]).toMatchObject([
      { signIns: [], sent: 1 },
      { signIns: [['me@example.com', '/#@?%:']], sent: 1 },
    ]);
  });
});

it.each(['ab/cd', '12/cd', 'ab#cd', '12#cd', 'ab@cd', 'ab?cd', '12?cd', 'ab%cd', 'abcd%', '/abcd'])(
  'says that the password %s must be encoded',
  (password) => {
    expect(() => mailerFor({ SMTP_URL: `smtp://me:${password}@mail.example.com:587` })).toThrow(
      /^SMTP_URL has a user name or password that is not percent-encoded\. Write \/ as %2F, # as %23, @ as %40, \? as %3F and % as %25\.$/,
    );
  },
);

it.each(['opportunisticTLS=true', 'service=x', 'proxy=x', 'url=x', 'secured=true', 'logger=true'])(
  'refuses the option %s, which could expose the password',
  (option) => {
    expect(() => mailerFor({ SMTP_URL: `smtp://me:secret@127.0.0.1?${option}` })).toThrow(
      'SMTP_URL takes only these options:',
    );
  },
);

it.each([
  ['the connection', 'onConnect'],
  ['the sign-in', 'onAuth'],
  ['the sender', 'onMailFrom'],
  ['the recipient', 'onRcptTo'],
])('takes a 5xx to %s as final, and a 4xx not', async (_, step) => {
  async function isFinal(responseCode) {
    const smtp = await smtpInbox({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      onAuth: ({ username }, _, done) => done(null, { user: username }),
      [step]: (...given) => given.at(-1)(Object.assign(new Error('No'), { responseCode })),
    });
    const SMTP_URL = smtp.url.replace('//', '//me:secret@');
    const mailer = mailerFor({ SMTP_URL, MAIL_FROM: 'alerts@example.com' });
    return mailer(MAIL).catch(({ details }) => details.isFinal);
  }
  expect([await isFinal(550), await isFinal(454)]).toEqual([true, false]);
});

it('refuses a mail setting that cannot work, and never quotes it', () => {
  expect(mailerFor({ MAIL_FROM: 'alerts@example.com' })).toBeNull();
  expect(() => mailerFor({ SMTP_URL: 'me:secret@mail.example.com' })).toThrow(
    /^SMTP_URL must be an address that starts with smtp:\/\/ or smtps:\/\/\.$/,
  );
  for (const SMTP_URL of ['smtp://me:secret', 'smtp://me:12/secret', 'smtp://me:secret@'])
    expect(() => mailerFor({ SMTP_URL })).toThrow(/^SMTP_URL must end in the mail server’s host/);
  expect(() => mailerFor({ SMTP_URL: 'smtp://mail.example.com' })).toThrow('set MAIL_FROM');
});

it('allows no webhook unless told, and takes no wildcard but for Teams', () => {
  expect(
    [{}, { WEBHOOK_HOSTS: 'Hooks.example.com:443, 10.0.0.5:8080' }].map(webhookHostsIn),
  ).toEqual([[], ['hooks.example.com', '10.0.0.5:8080']]);
  expect(webhookHostsIn({ WEBHOOK_HOSTS: '*.logic.azure.com' })).toEqual(['*.logic.azure.com']);
  for (const hosts of [
    '*',
    '%2A.example.com',
    '＊.example.com',
    '*.example.com',
    '*.azure.com',
    '*.logic.azure.com:8443',
    'https://example.com/secret',
  ])
    expect(() => webhookHostsIn({ WEBHOOK_HOSTS: hosts })).toThrow('Its entry 1 is none');
});
