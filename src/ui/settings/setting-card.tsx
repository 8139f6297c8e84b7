import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Card, Muted, Stack } from '../kit/controls/layout';
import styles from './settings.module.css';

interface Props {
  icon: LucideIcon;
  title: string;
  about: string;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

/** What a setting is for, and beside that or under it, its controls. */
export const SettingCard = ({ icon: Icon, title, about, ref, children }: Props) => (
  <Card ref={ref} aria-label={title} className={styles.card}>
    <div className={styles.about}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <h2>{title}</h2>
      <Muted>{about}</Muted>
    </div>
    <Stack className={styles.controls}>{children}</Stack>
  </Card>
);
