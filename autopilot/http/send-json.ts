import type { Response } from 'express';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { giveWay } from '../chunks';

/** Takes a few milliseconds to write. */
const PIECE_LENGTH = 256 * 1024;

/** The text of a reply, with each item of its lists apart. */
function* partsOf(reply: object): Generator<string> {
  const fields = Object.entries(reply).filter(([, value]) => value !== undefined);
  yield '{';
  for (const [index, [name, value]] of fields.entries()) {
    yield `${index ? ',' : ''}${JSON.stringify(name)}:`;
    if (Array.isArray(value)) {
      yield '[';
      for (const [place, item] of value.entries()) yield (place ? ',' : '') + JSON.stringify(item);
      yield ']';
    } else yield JSON.stringify(value);
  }
  yield '}';
}

function pieceOf(parts: Iterator<string, void>): string {
  let piece = '';
  while (piece.length < PIECE_LENGTH) {
    const { done, value } = parts.next();
    if (done) break;
    piece += value;
  }
  return piece;
}

/** 500 events over 5,000 players are 25 MB, so a long reply goes in pieces, between other work. */
export async function sendJson(response: Response, reply: object | undefined): Promise<void> {
  if (!reply) return void response.end();
  const parts = partsOf(reply);
  const first = pieceOf(parts);
  response.type('json');
  if (first.length < PIECE_LENGTH) return void response.send(first);
  async function* pieces() {
    for (let piece = first; piece; piece = pieceOf(parts)) {
      yield piece;
      await giveWay();
    }
  }
  // It fails only if the caller has hung up, and then there is nobody to tell.
  await pipeline(Readable.from(pieces(), { objectMode: false }), response).catch(() => {});
}
