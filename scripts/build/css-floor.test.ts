import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { beyondFloor } from './css-floor';

it.each([
  ['a { color: color-mix(in srgb, red, blue) }', ['color-mix()']],
  ['a:has(b) { color: red }', [':has']],
  ['a { text-wrap: balance }', ['text-wrap']],
  ['a { height: 2lh }', ['lh']],
  ['a { & b { color: red } }', ['nesting']],
  ['@starting-style { a { color: red } }', ['@starting-style']],
  ["a { content: 'x' / '' }", ['alt_text']],
  ["a { content: 'x'; content: 'x' / '' }", []],
  ['a { color: red; color: color-mix(in srgb, var(--a), blue) }', ['color-mix()']],
  ['@supports selector(:has(a)) { a:has(b) { height: 100dvh } }', []],
])('finds in %s what the oldest browsers lack: %j', (css, names) =>
  expect(beyondFloor(css)).toEqual(names),
);

it('finds nothing in our own style sheets', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.css'));
  expect(files.length).toBeGreaterThan(0);
  expect(
    files.flatMap((file) =>
      beyondFloor(readFileSync(`src/${file}`, 'utf8')).map((name) => `${file}: ${name}`),
    ),
  ).toEqual([]);
});
