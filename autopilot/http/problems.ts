import * as v from 'valibot';
import type { Problem } from '../../src/contract/autopilot/problem';
import { causeOf, Failure } from '../../src/domain/shared/failure';
import { diskRefusalIn } from '../app/health';
import type { Log } from '../context';
import { invalid, Refusal, type RefusalKind } from '../refusal';

const STATUSES: Record<RefusalKind, number> = {
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  invalid: 422,
  'too-often': 429,
  unavailable: 503,
};

const POSTGRES_LOCK_TIMEOUT = '55P03';

/** The message never quotes the value, which could be a password. */
export function parsed(schema: v.GenericSchema, input: unknown): unknown {
  const message = ({ expected, received }: v.BaseIssue<unknown>) =>
    expected === 'never'
      ? 'is not a known field'
      : received === 'undefined'
        ? 'is required'
        : `must be ${expected ?? 'valid'}`;
  const result = v.safeParse(schema, input, { abortEarly: true, message });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'body';
  throw invalid(field, `${field} ${issue.message}.`);
}

/** The body parser's own message quotes the body, which may hold a password. */
function refusalIn(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof Failure)
    return error.kind === 'unauthenticated'
      ? new Refusal('unauthenticated', 'Unauthenticated.')
      : new Refusal('unavailable', `Autopilot could not ask the music service. ${causeOf(error)}`);
  const { status = 500, code } = error as { status?: number; code?: string };
  if (code === POSTGRES_LOCK_TIMEOUT)
    return new Refusal('unavailable', 'Autopilot’s database is busy. Try again in a minute.');
  if (status === 413)
    return new Refusal('too-large', 'A body can be at most 1 MB.', { field: 'body' });
  return status < 500 ? invalid('body', 'body must be JSON.') : null;
}

export function problemOf(error: unknown, log: Log): { status: number; body: Problem } {
  const refusal = diskRefusalIn(error) ?? refusalIn(error);
  if (!refusal) {
    log('error', 'request-failed', { cause: String((error as Error).stack) });
    return { status: 500, body: { message: 'Autopilot ran into an error of its own.' } };
  }
  const {
    kind,
    message,
    details: { reason, field, canMove },
  } = refusal;
  const errors = field ? { [field]: [message] } : undefined;
  return { status: STATUSES[kind], body: { message, reason, field, canMove, errors } };
}
