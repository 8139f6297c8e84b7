import { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** No JSON starts with it. */
const GZIP_START = 0x1f;

async function* unpacked(input: Readable): AsyncIterable<Buffer> {
  const chunks = input[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
  const first = await chunks.next();
  if (first.done) return;
  const all = (async function* () {
    yield first.value;
    yield* chunks;
  })();
  yield* first.value[0] === GZIP_START ? Readable.from(all).compose(createGunzip()) : all;
}

/** Of an export, compressed or not. `readline` would also break a line at a U+2028 in a name. */
export async function* linesIn(input: Readable): AsyncIterable<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const bytes of unpacked(input)) {
    const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
