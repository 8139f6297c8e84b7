import { expect, it } from 'vitest';
import { mailLink } from './email';

it('keeps the text out of the other headers', () => {
  const { href, holdsBody } = mailLink('help@example.com', 'A&B', 'Café\n&bcc=x@example.com #1');
  expect(holdsBody).toBe(true);
  expect([...new URL(href).searchParams]).toEqual([
    ['subject', 'A&B'],
    ['body', 'Café\r\n&bcc=x@example.com #1'],
  ]);
});

it('leaves out a body that a mail program would cut', () =>
  expect(mailLink('help@example.com', 'Hi', 'a'.repeat(2000))).toEqual({
    href: 'mailto:help@example.com?subject=Hi',
    holdsBody: false,
  }));

it('copes with half an emoji', () =>
  expect(mailLink('help@example.com', 'Hi', '\ud83c').href).toContain('body=%EF%BF%BD'));
