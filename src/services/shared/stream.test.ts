import { firstValueFrom, throwError } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { causeOf, Failure, isOutcomeUnknown } from '../../domain/shared/failure';
import { settled } from './stream';

const outcomeOf = (error) => firstValueFrom(throwError(() => error).pipe(settled()));

it('does not blame the server for our own bug, and keeps and logs its cause', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const cause = new TypeError('x is undefined');
  const { failure } = await outcomeOf(cause);
  expect([failure.kind, failure.details.cause, log.mock.calls]).toEqual(['bug', cause, [[cause]]]);
  expect(causeOf(failure)).not.toContain('server');
  expect(isOutcomeUnknown(failure)).toBe(true);

  await outcomeOf(new Failure('server'));
  expect(log).toHaveBeenCalledOnce();
});
