import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { withoutKeys } from './icon-keys';

it('takes the keys out of an icon as the library writes it, and leaves its strokes', () => {
  const icon = readFileSync('node_modules/lucide-react/dist/esm/icons/heart.mjs', 'utf8');
  const strokesOf = (code) => code.match(/\bd: ".+?"/g);
  expect(icon).toContain('key:');
  expect(withoutKeys(icon)).not.toContain('key:');
  expect(strokesOf(withoutKeys(icon))).toEqual(strokesOf(icon));
});
