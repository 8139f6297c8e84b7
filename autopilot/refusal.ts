import type { Problem } from '../src/contract/autopilot/problem';

export type RefusalKind =
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'invalid'
  | 'too-often'
  | 'unavailable';

/** A request that is turned down, in words for its user. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: Pick<Problem, 'field' | 'reason' | 'canMove'> = {},
  ) {
    super(message);
  }
}

export const invalid = (field: string, message: string): Refusal =>
  new Refusal('invalid', message, { field });

export const changedMeanwhile = (message: string): Refusal =>
  new Refusal('conflict', message, { reason: 'changed' });
