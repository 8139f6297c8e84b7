import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnavailable, type Failure } from '../../../domain/shared/failure';
import type { Remote } from '../../../domain/shared/remote';
import { Card } from '../controls/layout';
import { EmptyState, LoadFailure, Loading } from './states';

interface Props<T> {
  remote: Remote<T>;
  /** As the subject of a sentence: "This document". */
  what?: string;
  onRetry?: () => void;
  /** For a view that is in a card or a dialog already. */
  isBare?: boolean;
  /** Each of these takes the place of the usual state. `absent` is for a call that the server lacks. */
  loading?: ReactNode;
  absent?: ReactNode;
  failed?: (failure: Failure) => ReactNode;
  children: (value: T) => ReactNode;
}

/** The one view of anything that is being fetched. */
export function Loaded<T>({
  remote,
  what = 'This',
  onRetry,
  isBare,
  loading,
  absent,
  failed,
  children,
}: Props<T>) {
  if (remote.status === 'loading') return loading ?? <Loading />;
  if (remote.status === 'ready') return children(remote.value);
  const { failure } = remote;
  if (absent && isUnavailable(failure)) return absent;
  if (failed) return failed(failure);
  const state = (
    <LoadFailure title={`${what} could not be loaded`} failure={failure} onRetry={onRetry} />
  );
  return isBare ? state : <Card>{state}</Card>;
}

export const Unavailable = ({ title, children }: { title: string; children: ReactNode }) => (
  <Card>
    <EmptyState icon={CircleSlash} title={title}>
      {children}
    </EmptyState>
  </Card>
);
