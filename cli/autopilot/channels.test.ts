import { expect, it } from 'vitest';
import { smtpInbox } from '../../autopilot/testing/receivers';
import { mailerFor, webhookHostsIn } from './channels';

it.each([
  ['alerts@example.com', 'Larkwave <alerts@example.com>'],
  ['"Store music" <alerts@example.com>', 'Store music <alerts@example.com>'],
])('sends mail from %s', async (from, header) => {
  const smtp = await smtpInbox();
  await mailerFor({ SMTP_URL: smtp.url, MAIL_FROM: from })({
    id: 'x',
    brand: 'Larkwave',
    to: 'to@example.com',
    subject: 'Hello',
    text: 'Hello',
    html: 'Hello',
  });
  expect(smtp.mails.map((mail) => mail.header('From'))).toEqual([header]);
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
