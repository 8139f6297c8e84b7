import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnavailable } from '../../domain/assumed/email';
import type { Remote } from '../../domain/remote';
import { Card } from '../kit/layout';
import { EmptyState, Loading, LoadFailure } from '../kit/states';

interface Props<T> {
  load: [Remote<T>, retry: () => void];
  /** As the subject of a sentence: "This document". */
  what: string;
  /** What to show where the server lacks the call. */
  absent: ReactNode;
  children: (value: T) => ReactNode;
}

/** The states of an assumed read. */
export function Loaded<T>({ load: [remote, retry], what, absent, children }: Props<T>) {
  if (remote.status === 'loading') return <Loading />;
  if (remote.status === 'ready') return children(remote.value);
  if (isUnavailable(remote.failure)) return absent;
  return (
    <Card>
      <LoadFailure title={`${what} could not be loaded`} failure={remote.failure} onRetry={retry} />
    </Card>
  );
}

export const Unavailable = ({ title, children }: { title: string; children: ReactNode }) => (
  <Card>
    <EmptyState icon={CircleSlash} title={title}>
      {children}
    </EmptyState>
  </Card>
);
