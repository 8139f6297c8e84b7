import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STYLES } from '../data/tables';
import { useMock } from '../testing/harness';
import { compose } from './composer';

const mock = useMock();
const filesOf = async (code: string) =>
  (await mock.control<{ file: string }[]>(`GET /playlists/${code}.json`)).body.map(({ file }) =>
    mock.url(file),
  );
const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

it('serves at least 45 s of sound, different for each track', async () => {
  const files = (await filesOf('supper-club-jazz')).slice(0, 2);
  const [first, second] = await Promise.all(files.map((file) => fetch(file).then(bytesOf)));
  const bytesPerSecond = first.readUInt32LE(28);
  expect(first.readUInt32LE(40) / bytesPerSecond).toBeGreaterThanOrEqual(45);
  expect(new Set(first.subarray(40 * bytesPerSecond, 41 * bytesPerSecond)).size).toBe(256);
  expect(first.equals(second)).toBe(false);
});

it('serves ranges until it is told to ignore them', async () => {
  const [file] = await filesOf('lobby-piano');
  const get = (range: string) => fetch(file, { headers: { Range: `bytes=${range}` } });
  const part = await get('8-11');
  expect([part.status, await part.text()]).toEqual([206, 'WAVE']);
  expect((await get('99999999-')).status).toBe(416);

  await mock.control('PATCH /audio', { ignoreRange: true });
  const whole = await get('8-11');
  expect(whole.headers.has('accept-ranges')).toBe(false);
  expect((await bytesOf(whole)).length).toBeGreaterThan(1e6);
});

it('has a playlist with a broken file, and an empty one', async () => {
  expect((await fetch((await filesOf('vinyl-archive'))[1])).status).toBe(404);
  expect(await filesOf('winter-preview')).toEqual([]);
});

it('keeps every piece in one key and in a comfortable range', () => {
  const property = fc.property(fc.constantFrom(...STYLES), fc.nat(), (style, seed) => {
    const pitches = compose(style, seed).map((note) => note.pitch);
    expect(new Set(pitches.map((pitch) => pitch % 12)).size).toBeLessThanOrEqual(7);
    expect(Math.min(...pitches)).toBeGreaterThanOrEqual(36);
    expect(Math.max(...pitches)).toBeLessThanOrEqual(90);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
