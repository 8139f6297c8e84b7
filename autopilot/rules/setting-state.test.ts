import { expect, it } from 'vitest';
import { logged } from './setting-state';

it('logs a step', () => {
  const step = { name: 'A', value: 5, isPutBack: false, status: 'due', dueAtMs: 0 };
  expect([step, { ...step, reason: 'Offline', sent: { atMs: 1000 } }].map(logged)).toMatchObject([
    { name: 'A', reason: null, sentAt: null },
    { reason: 'Offline', sentAt: '1970-01-01T00:00:01.000Z' },
  ]);
});
