import { expect, it } from 'vitest';
import { gainOf, isLevel } from './playback';

it('takes whole levels from 0 to 7, as eighths', () => {
  expect([-1, 0, 2.5, '3', 7, 8].filter(isLevel).map(gainOf)).toEqual([0, 0.875]);
});
