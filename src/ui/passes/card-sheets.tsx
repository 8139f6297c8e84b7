import { useState } from 'react';
import type { MadePass } from '../../contract/autopilot/passes';
import { classNames } from '../kit/controls/layout';
import { SearchableList } from '../kit/list/searchable-list';
import { useByKey } from '../players/use-by-key';
import roomCards from '../rooms/room-cards.module.css';
import styles from './cards.module.css';
import { PassCard } from './pass-card';
import { usePlayers } from './use-players';

/** Past this, the screen shows a page of them, and only the printer gets them all. */
const MOST_ON_SCREEN = 48;

const textsOf = ({ name }: MadePass) => [name];

interface Props {
  cards: MadePass[];
  /** Those that are ready to print. */
  drawn: MadePass[];
  onCopy?: (pass: MadePass, address: string) => void;
}

export function CardSheets({ cards, drawn, onCopy }: Props) {
  // The cards need only the rooms' names, so a poll is no reason to draw thousands again.
  const latest = usePlayers();
  const [first] = useState(latest);
  const byKey = useByKey(first.length ? first : latest);
  const list = (some: MadePass[], isForPrint = false) => (
    <ul
      aria-label={isForPrint ? 'Cards to print' : 'Cards'}
      className={classNames(roomCards.cards, styles.cards, isForPrint && styles.printOnly)}
    >
      {some.map((pass) => (
        <PassCard
          key={pass.id}
          pass={pass}
          byKey={byKey}
          onCopy={isForPrint ? undefined : onCopy}
        />
      ))}
    </ul>
  );
  if (cards.length <= MOST_ON_SCREEN) return list(drawn);
  return (
    <>
      <div className={roomCards.screenOnly}>
        <SearchableList items={cards} noun="card" textsOf={textsOf}>
          {(shown) => list(shown)}
        </SearchableList>
      </div>
      {list(drawn, true)}
    </>
  );
}
