import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { encodeForm, path } from './form';

it("writes PHP's brackets, booleans as digits, and nothing for what is absent", () => {
  const form = {
    a: true,
    b: false,
    c: undefined,
    d: null,
    e: '',
    list: ['x', 'y'],
    rows: [{ id: 0 }],
    in: { id: '007' },
  };
  expect(decodeURIComponent(encodeForm(form))).toBe(
    'a=1&b=0&e=&list[]=x&list[]=y&rows[0][id]=0&in[id]=007',
  );
});

it('carries any text whole, as one field', () => {
  holdsForAll(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect([...new URLSearchParams(encodeForm({ a: { b: `${text}&c=+` } }))]).toEqual([
        ['a[b]', `${text}&c=+`],
      ]);
    }),
  );
});

it('keeps any text inside its path segment', () => {
  holdsForAll(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const segments = new URL(path`/vote/${`/?#${text}`}/end`, 'https://api.test').pathname.split(
        '/',
      );
      expect(segments.map(decodeURIComponent)).toEqual(['', 'vote', `/?#${text}`, 'end']);
    }),
  );
});
