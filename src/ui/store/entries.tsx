import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { counted } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import styles from './store.module.css';

const SHOWN_AT_FIRST = 4;

interface Entry {
  to: string;
  icon: LucideIcon;
  name: string;
  note: string;
}

/** A card's plans or passes, each leading to its own page. */
export function Entries({ entries, noun }: { entries: Entry[]; noun: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? entries : entries.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ul className={styles.entries}>
        {shown.map(({ to, icon: Icon, name, note }) => (
          <li key={to}>
            <span>
              <Icon />
            </span>
            <Link to={to} dir="auto">
              {name}
            </Link>
            <small dir="auto">{note}</small>
          </li>
        ))}
      </ul>
      {shown.length < entries.length && (
        <Row>
          <Button
            variant="link"
            onClick={() => setShowsAll(true)}
          >{`Show all ${counted(entries.length, noun)}`}</Button>
        </Row>
      )}
    </>
  );
}
