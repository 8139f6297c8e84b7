import { expect, it } from 'vitest';
import { SignOutGuard } from './sign-out-guard';

it('keeps one objection when another is withdrawn', () => {
  const guard = new SignOutGuard();
  const [first, second] = [guard.object('One.'), guard.object('Two.')];
  expect(guard.objection$.value).toBe('One. Two.');
  first();
  expect(guard.objection$.value).toBe('Two.');
  second();
  expect(guard.objection$.value).toBeNull();
});
