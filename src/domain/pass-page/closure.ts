import type { Failure } from '../shared/failure';

/** Autopilot's own. The last two end when a manager has acted. */
const REFUSALS = ['unknown', 'revoked', 'replaced', 'ended', 'suspended', 'stopped'] as const;

/** Why the page has no rooms to show. `missing`: the address holds no pass. */
export type Closure = (typeof REFUSALS)[number] | 'missing' | 'no-autopilot';

export const closureIn = ({ details }: Failure): Closure | null =>
  REFUSALS.find((why) => Object(details.body).reason === `pass-${why}`) ?? null;

export const isFinal = (closure: Closure | null): boolean =>
  closure !== null && closure !== 'suspended' && closure !== 'stopped';
