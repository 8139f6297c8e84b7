import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { causeOf, type Failure } from '../../../domain/shared/failure';
import { classNames } from '../controls/layout';
import { ownText } from '../controls/own-text';
import styles from './notice.module.css';

export type Tone = 'info' | 'success' | 'warning' | 'error';

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

interface NoticeProps extends ComponentProps<'div'> {
  tone?: Tone;
  title?: string;
}

export function Notice({ tone = 'info', title, children, className, ...rest }: NoticeProps) {
  const Icon = TONE_ICONS[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      {...rest}
      className={classNames(styles.notice, styles[tone], className)}
    >
      <Icon />
      <div className={styles.text}>
        {title && <p className={styles.title}>{title}</p>}
        {ownText(children)}
      </div>
    </div>
  );
}

/** What went wrong, and under it, why. */
export const FailureNotice = ({ title, failure }: { title: string; failure: Failure | null }) =>
  failure && (
    <Notice tone="error" title={title}>
      <p>{causeOf(failure)}</p>
    </Notice>
  );

/** A status, always as an icon and a word. */
export function Badge({
  tone,
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span className={classNames(styles.badge, tone && styles[tone])}>
      <Icon />
      {ownText(children)}
    </span>
  );
}
