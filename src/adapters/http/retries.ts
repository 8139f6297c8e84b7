import { retry, throwError } from 'rxjs';
import { asFailure, type Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';

const FIRST_WAIT_MS = 400;
const RETRIES = 2;
/** Past this, a message serves the user better than a spinner. */
const LONGEST_WAIT_MS = 10_000;
/** Laravel's rate limit starts over each minute. */
export const RATE_WINDOW_MS = 65_000;

export const mayPass = ({ kind }: Failure): boolean =>
  ['network', 'server', 'rate-limited'].includes(kind);

export const retryWithBackoff = <T>(
  clock: Clock,
  isRetried: (failure: Failure) => boolean,
  longestWaitMs = LONGEST_WAIT_MS,
) =>
  retry<T>({
    count: RETRIES,
    delay: (error, attempt) => {
      const failure = asFailure(error);
      // The jitter keeps a thousand tabs from returning to a sick server together.
      const backoffMs = FIRST_WAIT_MS * 2 ** (attempt - 1) * (0.5 + Math.random());
      const waitMs = Math.max(failure.details.retryAfterMs ?? 0, backoffMs);
      return isRetried(failure) && waitMs <= longestWaitMs
        ? clock.after(waitMs)
        : throwError(() => failure);
    },
  });
