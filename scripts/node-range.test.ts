import { expect, it } from 'vitest';
import { isWithin } from './node-range.js';

it.each([
  ['18.20.0', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.13.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
  ['26.1.0', true],
])('Node %s can run the scripts: %s', (version, isFit) => {
  expect(isWithin('^20.19 || ^22.13 || >=24', version)).toBe(isFit);
});
