import { ChevronsUpDown, MapPin } from 'lucide-react';
import { useMemo, useState } from 'react';
import { searchPlayers } from '../../domain/board/board-search';
import { countByState } from '../../domain/board/board-view';
import type { Player } from '../../domain/players/player';
import { locationIdOf, locationNameOf } from '../../domain/rooms/rooms';
import { groupBy } from '../../domain/shared/group-by';
import { compareNaturally, counted, formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { SearchField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { dotted } from '../kit/list/tiles';
import { ClippedText } from '../kit/media/clipped-text';
import styles from './rooms.module.css';

const MOST_LISTED = 30;
const WORTH_SEARCHING_PAST = 8;

interface Props {
  players: Player[];
  /** Of the location that is shown. */
  name: string | null;
  onChoose: (locationId: string) => void;
}

export function LocationChoice({ players, name, onChoose }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const isOnlyOne =
    name !== null && players.every(({ locationId }) => locationId === players[0]?.locationId);
  if (isOnlyOne) return <ClippedText text={name} className={styles.place} />;

  function choose(locationId: string) {
    setIsOpen(false);
    onChoose(locationId);
  }

  return (
    <>
      <Button
        icon={MapPin}
        aria-haspopup="dialog"
        aria-label={name ? `Store: ${name}` : undefined}
        className={styles.place}
        onClick={() => setIsOpen(true)}
      >
        <>
          <ClippedText text={name ?? 'Choose a store'} />
          <ChevronsUpDown />
        </>
      </Button>
      {isOpen && (
        <Dialog title="Choose a store" onClose={() => setIsOpen(false)}>
          <LocationList players={players} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

function LocationList({ players, onChoose }: Omit<Props, 'name'>) {
  const [query, setQuery] = useState('');
  // As they were when it opened, so that 5,000 are not sorted again at each report.
  const [sorted] = useState(() =>
    [...players].sort((a, b) => compareNaturally(locationNameOf(a), locationNameOf(b))),
  );
  const all = useMemo(() => groupBy(sorted, locationIdOf), [sorted]);
  const found = [...new Set(searchPlayers(sorted, query).map(locationIdOf))];

  return (
    <>
      {all.size > WORTH_SEARCHING_PAST && (
        <SearchField
          label="Search stores"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <ul className={styles.locations}>
        {found.slice(0, MOST_LISTED).map((id) => {
          const here = all.get(id) ?? [];
          const { offline } = countByState(here);
          return (
            <li key={id}>
              <Button onClick={() => onChoose(id)}>
                <bdi>{here[0] && locationNameOf(here[0])}</bdi>{' '}
                <small>
                  {dotted(
                    counted(here.length, 'room'),
                    offline ? `${formatNumber(offline)} offline` : '',
                  )}
                </small>
              </Button>
            </li>
          );
        })}
      </ul>
      <Muted role="status">
        {found.length > MOST_LISTED
          ? `The first ${MOST_LISTED} of ${formatNumber(found.length)}. Search for the others.`
          : found.length
            ? ''
            : 'No store matches.'}
      </Muted>
    </>
  );
}
