import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readConfigFile } from './config-source';

const TEXT = JSON.stringify({ apiBaseUrl: '/api', brands: [{ id: 'a', name: 'Café' }] });
const utf16 = (text) => Buffer.from(text, 'utf16le');

function read(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-config-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'config.json'), bytes);
  return readConfigFile(join(folder, 'config.json')).config;
}

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
])('reads %s', (_, bytes) => expect(read(bytes).brand.name).toBe('Café'));

it('names the value whose accent was lost in Windows-1252', () =>
  expect(() => read(Buffer.from(TEXT, 'latin1'))).toThrow('in "Caf\uFFFD". Save it as UTF-8.'));

it('says how to save UTF-16 that has no byte order mark', () =>
  expect(() => read(utf16(TEXT))).toThrow('not valid JSON in UTF-8'));
