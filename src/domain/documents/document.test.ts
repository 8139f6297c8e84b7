import { expect, it } from 'vitest';
import { formatLabel, previewKind, sizeLabel } from './document';

it.each([
  ['application/pdf', 'pdf'],
  ['image/png', 'picture'],
  ['image/svg+xml', null],
  ['text/html', null],
])('previews %s as %s', (mediaType, kind) => expect(previewKind({ mediaType })).toBe(kind));

it.each([
  [null, ''],
  [1, '1 kB'],
  [999_000, '999 kB'],
  [999_001, '1 MB'],
  [12_340_000, '12.3 MB'],
])('writes %s bytes as "%s"', (bytes, label) => expect(sizeLabel(bytes)).toBe(label));

it.each([
  ['terms.v2.pdf', 'PDF'],
  ['terms', ''],
])('names the format of %s', (fileName, label) => expect(formatLabel({ fileName })).toBe(label));
