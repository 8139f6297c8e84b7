import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [900, 600];
const [PAPER, WALL, REACH, SPEAKER, FURNITURE] = [0, 1, 2, 3, 4];
const PALETTE = Buffer.from(['f6f5f2', '1b1d24', 'f8dfcb', 'd9541e', 'a9a59b'].join(''), 'hex');

function drawPlan(): Buffer {
  // Every row of a PNG starts with a filter byte, left here as 0 for "none".
  const rowLength = WIDTH + 1;
  const pixels = Buffer.alloc(rowLength * HEIGHT, PAPER);
  const box = (left: number, top: number, width: number, height: number, colour: number) => {
    for (let y = top; y < top + height; y++) {
      pixels.fill(colour, y * rowLength + 1 + left, y * rowLength + 1 + left + width);
    }
  };
  const disc = (x: number, y: number, radius: number, colour: number) => {
    for (let offset = -radius; offset < radius; offset++) {
      const half = Math.round(Math.sqrt(radius ** 2 - (offset + 0.5) ** 2));
      box(x - half, y + offset, half * 2, 1, colour);
    }
  };

  box(40, 40, 820, 520, WALL);
  box(48, 48, 804, 504, PAPER);
  box(390, 552, 120, 8, PAPER);
  for (const x of [175, 405, 635]) {
    for (const y of [180, 420]) {
      disc(x, y, 115, REACH);
      disc(x, y, 11, SPEAKER);
      for (const side of [-58, 58]) disc(x + side, y + side / 2, 26, FURNITURE);
    }
  }
  box(775, 120, 40, 360, FURNITURE);
  return pixels;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG of a dining room seen from above, with the area that each speaker reaches. */
export function floorPlan(): Buffer {
  const [bitDepth, indexedColour] = [8, 3];
  const header = Buffer.alloc(13);
  header.writeUInt32BE(WIDTH, 0);
  header.writeUInt32BE(HEIGHT, 4);
  header.set([bitDepth, indexedColour], 8);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('PLTE', PALETTE),
    chunk('IDAT', deflateSync(drawPlan())),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
