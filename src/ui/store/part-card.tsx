import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import styles from './store.module.css';

interface Props {
  title: string;
  icon: LucideIcon;
  /** Beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

export const PartCard = ({ title, icon: Icon, action, children }: Props) => (
  <Card aria-label={title} className={styles.part}>
    <Row className={styles.partHead}>
      <h2>
        <Icon />
        <span>{title}</span>
      </h2>
      {ownText(action)}
    </Row>
    {ownText(children)}
  </Card>
);
