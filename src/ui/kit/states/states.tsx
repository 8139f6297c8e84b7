import { CloudOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { causeOf, type Failure } from '../../../domain/shared/failure';
import { Button, Spinner } from '../controls/button';
import { ownText } from '../controls/own-text';
import styles from './states.module.css';

export const Loading = ({ children = 'Loading…' }: { children?: ReactNode }) => (
  <div role="status" className={styles.loading}>
    <Spinner />
    <p>{children}</p>
  </div>
);

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  role?: 'alert';
}

/** Fills the place of content that is not there, and says why. */
export const EmptyState = ({ icon: Icon, title, children, role }: EmptyStateProps) => (
  <div role={role} className={styles.empty}>
    <span className={styles.emblem}>
      <Icon />
    </span>
    <h2>{title}</h2>
    {ownText(children)}
  </div>
);

export const LoadFailure = ({
  title,
  failure,
  onRetry,
}: {
  title: string;
  failure: Failure;
  onRetry?: () => void;
}) => (
  <EmptyState role="alert" icon={CloudOff} title={title}>
    <p>{causeOf(failure)}</p>
    {onRetry && <Button onClick={onRetry}>Try again</Button>}
  </EmptyState>
);
