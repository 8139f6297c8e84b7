import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { newStorage } from '../testing/database';
import { exportTo, importFrom } from './backup';
import { linesIn } from './export-lines';

const GROUP = { kind: 'group', name: 'Zoë\u2028🎉', players: ['1-1'] };

async function exported() {
  const storage = await newStorage();
  await storage.saved.put('a', GROUP);
  let text = '';
  await exportTo(storage, (line) => (text += line));
  return text;
}

const byteByByte = (bytes) => () =>
  linesIn(Readable.from([...bytes].map((byte) => Buffer.of(byte))));

it.each([
  ['as it was written', (text) => Buffer.from(text)],
  ['compressed', (text) => gzipSync(text)],
  ['as Windows saves it', (text) => Buffer.from(`\ufeff${text}\n`.replaceAll('\n', '\r\n'))],
])('imports an export %s', async (_, pack) => {
  const storage = await newStorage();
  expect(await importFrom(storage, byteByByte(pack(await exported())))).toBe(1);
  expect(await storage.saved.of('a')).toEqual([GROUP]);
});

it('imports nothing of a file that is empty, cut, doubled or changed', async () => {
  const [text, storage] = [await exported(), await newStorage()];
  const wrongChecksum = gzipSync(text);
  wrongChecksum[wrongChecksum.length - 6] ^= 1;
  for (const bytes of [
    Buffer.alloc(0),
    gzipSync(text).subarray(0, -20),
    wrongChecksum,
    Buffer.from(text + text),
    Buffer.from(text.replace('"user_id"', '"user"')),
    Buffer.from(text.replace('"user_id":"a"', '"user_id":null')),
    Buffer.from(text.replace(/"row":.*/, '"row":7}')),
  ])
    await expect(importFrom(storage, byteByByte(bytes))).rejects.toThrow('Nothing was imported.');
  expect(await storage.saved.keysOf('a')).toEqual([]);
});
