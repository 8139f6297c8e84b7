import type { Failure } from './failure';

/** Something that is being fetched. */
export type Remote<T> =
  { status: 'loading' } | { status: 'ready'; value: T } | { status: 'failed'; failure: Failure };

export const LOADING = { status: 'loading' } as const;

export const valueOf = <T>(remote: Remote<T>): T | null =>
  remote.status === 'ready' ? remote.value : null;
