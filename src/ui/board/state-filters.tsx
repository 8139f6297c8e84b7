import { Speaker } from 'lucide-react';
import { useMemo } from 'react';
import { countByState, type BoardFilter } from '../../domain/board/board-view';
import { STATE_LABELS, type Player, type PlayerState } from '../../domain/players/player';
import { formatNumber } from '../../domain/shared/text';
import { STATE_LOOKS } from '../players/state-badge';
import styles from './state-filters.module.css';

interface Props {
  players: Player[];
  filter: string;
  onChange: (filter: BoardFilter) => void;
}

/** The counts by state, each of which is also a filter. */
export function StateFilters({ players, filter, onChange }: Props) {
  const counts = useMemo(() => countByState(players), [players]);
  const tiles = [
    { id: 'all' as const, label: 'All', count: players.length, icon: Speaker, tone: undefined },
    ...(Object.keys(STATE_LABELS) as PlayerState[]).map((id) => ({
      id,
      label: STATE_LABELS[id],
      count: counts[id],
      ...STATE_LOOKS[id],
    })),
  ];
  return (
    <div role="group" aria-label="Filter by state" className={styles.tiles}>
      {tiles.map(({ id, label, count, icon: Icon, tone }) => (
        <button
          key={id}
          type="button"
          aria-pressed={filter === id}
          data-tone={tone}
          onClick={() => onChange(filter === id ? 'all' : id)}
        >
          <span>
            <Icon />
            <span>{label}</span>
          </span>{' '}
          <strong>{formatNumber(count)}</strong>
        </button>
      ))}
    </div>
  );
}
