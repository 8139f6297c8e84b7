import type { LinkState } from '../../contract/autopilot/link';

export interface LogPage<Row> {
  rows: Row[];
  nextPage: number | null;
}

export const isoOf = (ms: number): string => new Date(ms).toISOString();

export const mayEdit = (link: LinkState | null): boolean => link?.status === 'on' && link.isProved;
