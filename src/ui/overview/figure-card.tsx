import { CircleCheck, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../domain/shared/text';
import { Card } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { BoardLink } from './board-link';
import styles from './overview.module.css';

interface Props {
  title: string;
  icon: LucideIcon;
  count: number;
  /** Follows the count. */
  words: string;
  path?: string;
  /** Takes the place of a count of zero. */
  allWell: string;
  children: ReactNode;
}

export function FigureCard({ title, icon: Icon, count, words, path, allWell, children }: Props) {
  const headline = (
    <>
      <strong>{formatNumber(count)}</strong> <span>{words}</span>
    </>
  );
  return (
    <Card aria-label={title} className={styles.card}>
      <h2>
        <Icon />
        <span>{title}</span>
      </h2>
      {count ? (
        <p className={styles.headline}>
          {path ? <BoardLink to={path}>{headline}</BoardLink> : headline}
        </p>
      ) : (
        <p className={styles.allWell}>
          <CircleCheck />
          <span>{allWell}</span>
        </p>
      )}
      {ownText(children)}
    </Card>
  );
}
