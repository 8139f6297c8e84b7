import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ownText } from '../controls/own-text';
import styles from './list.module.css';

export const dotted = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

export const Tiles = ({ label, children }: { label: string; children: ReactNode }) => (
  <ul aria-label={label} className={styles.tiles}>
    {children}
  </ul>
);

interface TileProps {
  to: string;
  title: string;
  /** Under the title. */
  note?: string;
  icon?: LucideIcon;
  /** Across the top. */
  picture?: ReactNode;
  children?: ReactNode;
}

/** A card that is one link, named by its title alone. */
export const Tile = ({ to, title, note, icon: Icon, picture, children }: TileProps) => (
  <li className={styles.tile}>
    {picture && <div className={styles.picture}>{picture}</div>}
    <div className={styles.head}>
      {Icon && (
        <span className={styles.emblem}>
          <Icon />
        </span>
      )}
      <div>
        <h2 dir="auto">
          <Link to={to}>{title}</Link>
        </h2>
        {note && <p dir="auto">{note}</p>}
      </div>
    </div>
    {ownText(children)}
  </li>
);
