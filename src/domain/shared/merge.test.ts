import { expect, it } from 'vitest';
import { merged } from './merge';

const BASE = { phone: '1', city: 'Boston' };

it('keeps both people’s changes, and finds no clash where they agree', () => {
  expect(merged(BASE, { ...BASE, phone: '2' }, { ...BASE, city: 'Salem' })).toEqual({
    phone: '2',
    city: 'Salem',
  });
  expect(merged(BASE, { ...BASE, phone: '2' }, { ...BASE, phone: '2' }).phone).toBe('2');
});

it('names each field that both changed, and no other', () => {
  expect(() => merged(BASE, { ...BASE, phone: '' }, { phone: '3', city: 'Salem' })).toThrow(
    expect.objectContaining({ theirs: { phone: '3' } }),
  );
});
