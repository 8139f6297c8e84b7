import { expect, it } from 'vitest';
import { savedText } from './saved-text';

const TEXT = '{"name":"Café"}';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 without a mark', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('reads %s', (_, bytes) => expect(savedText(bytes)).toBe(TEXT));
