import { expect, it } from 'vitest';
import { isVersion } from './release';

it.each([
  ['1.2', true],
  ['1.2 {beta}', true],
  ['12', false],
  ['{"error":404}', false],
  ['<!doctype html>', false],
  ['<HTML>', false],
])('takes %s as a version: %s', (text, taken) => expect(isVersion(text)).toBe(taken));
