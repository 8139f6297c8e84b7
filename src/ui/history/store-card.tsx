import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { historyPath } from '../../domain/history/history-paths';
import type { Player } from '../../domain/players/player';
import { placeKeyOf } from '../../domain/schedules/planner';
import { useMayOpen } from '../account/use-may-open';
import { Card } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import overview from '../overview/overview.module.css';
import styles from './history.module.css';

export interface StoreProps {
  players: Player[];
}

/** Empty for a store without a player. */
export const locationOf = ([first]: Player[]): string => (first ? placeKeyOf(first) : '');

export const StoreCard = ({
  title,
  icon: Icon,
  children,
}: {
  title: string;
  icon: LucideIcon;
  children: ReactNode;
}) => (
  <Card aria-label={title} className={overview.card}>
    <h2>
      <Icon />
      <span>{title}</span>
    </h2>
    {ownText(children)}
  </Card>
);

/** Nothing, where History is hidden. */
export const HistoryLink = ({ to, children }: { to: Record<string, string>; children: string }) =>
  useMayOpen()('history') && (
    <Link to={historyPath(to)} className={styles.onward}>
      {children}
    </Link>
  );
