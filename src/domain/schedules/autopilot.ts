import type { LinkState } from '../../contract/autopilot/link';
import type { Problem } from '../../contract/autopilot/problem';
import type { Failure } from '../shared/failure';

export interface LogPage<Row, Page = number> {
  rows: Row[];
  nextPage: Page | null;
}

export const isoOf = (ms: number): string => new Date(ms).toISOString();

/** Why Autopilot turned a change to a plan down, as far as the user can do something about it. */
export function refusalIn(failure: Failure | null) {
  const { reason, canMove }: Partial<Problem> = Object(failure?.details.body);
  return { isOutdated: reason === 'changed', canMove: reason === 'clash' && canMove === true };
}

export const mayEdit = (link: LinkState | null): boolean => link?.status === 'on' && link.isProved;
