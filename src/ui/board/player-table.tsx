import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useDeferredValue, useLayoutEffect, useRef, useState, type CSSProperties } from 'react';
import type { BoardView } from '../../domain/board/board-view';
import type { Changes } from '../../domain/board/changes';
import { playerKey, type Player } from '../../domain/players/player';
import { useNow } from '../kit/hooks/use-now';
import { COLUMNS } from './columns';
import { PlayerRow, SelectBox } from './player-row';
import styles from './player-table.module.css';
import { useIsPrinting } from './use-is-printing';

interface Props {
  players: Player[];
  view: BoardView;
  changes: Changes;
  /** Null for a user who cannot steer. */
  selection: ReadonlySet<string> | null;
  onSelect: (selection: ReadonlySet<string>) => void;
  onSort: (sort: Partial<BoardView>) => void;
  onOpen: (player: Player) => void;
}

/** Where the rows start on the page, and how tall the style sheet makes each at this width. */
function useRowGeometry() {
  const body = useRef<HTMLTableSectionElement>(null);
  const [geometry, setGeometry] = useState({ top: 0, rowPx: 60 });
  useLayoutEffect(() => {
    function measure() {
      if (!body.current) return;
      const top = Math.round(body.current.getBoundingClientRect().top + scrollY);
      const rowPx = body.current.rows[0]?.offsetHeight;
      setGeometry((known) =>
        known.top === top && known.rowPx === (rowPx || known.rowPx)
          ? known
          : { top, rowPx: rowPx || known.rowPx },
      );
    }
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, []);
  return { body, ...geometry };
}

// The roles are spelt out because a table that is laid out as a grid loses them in some browsers.
export function PlayerTable({
  players,
  view,
  changes,
  selection,
  onSelect,
  onSort,
  onOpen,
}: Props) {
  const nowMs = useNow(30_000);
  const { body, top, rowPx } = useRowGeometry();
  const rows = useWindowVirtualizer({
    count: players.length,
    estimateSize: () => rowPx,
    scrollMargin: top,
    overscan: 4,
  });
  useLayoutEffect(() => rows.measure(), [rows, rowPx]);

  const drawn = useIsPrinting() ? [...players.keys()] : rows.getVirtualIndexes();

  // Rows that are out of view follow a frame later, so that a key press redraws only the others.
  const earlier = useDeferredValue(players);
  const { startIndex = 0, endIndex = Infinity } = rows.range ?? {};
  const playerAt = (index: number) =>
    (index < startIndex || index > endIndex ? earlier : players)[index] ?? players[index];
  const isAllSelected =
    Boolean(selection?.size && players.length) &&
    players.every((player) => selection?.has(playerKey(player)));
  function select(some: Player[], isSelected: boolean) {
    const next = new Set(selection);
    for (const player of some) next[isSelected ? 'add' : 'delete'](playerKey(player));
    onSelect(next);
  }

  return (
    <table
      role="table"
      aria-label="Players"
      aria-rowcount={players.length + 1}
      className={styles.table}
      data-selectable={selection !== null}
    >
      <thead role="rowgroup">
        <tr role="row" aria-rowindex={1}>
          {selection && (
            <td role="cell" className={styles.select}>
              <SelectBox
                label="Select all shown"
                checked={isAllSelected}
                onChange={(isSelected) => select(players, isSelected)}
              />
            </td>
          )}
          {COLUMNS.map(({ key, label }) => {
            const isSorted = view.sort === key;
            const Arrow = view.descending ? ArrowDown : ArrowUp;
            return (
              <th
                key={key}
                role="columnheader"
                scope="col"
                aria-sort={isSorted ? (view.descending ? 'descending' : 'ascending') : undefined}
              >
                <button
                  type="button"
                  onClick={() => onSort({ sort: key, descending: isSorted && !view.descending })}
                >
                  <span>{label}</span>
                  {isSorted && <Arrow />}
                </button>
                <span className={styles.cardHeading}>{label}</span>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody
        ref={body}
        role="rowgroup"
        style={{ '--height': `${players.length * rowPx}px` } as CSSProperties}
      >
        {drawn.map((index) => {
          const player = playerAt(index);
          if (!player) return null;
          const key = playerKey(player);
          return (
            <PlayerRow
              // By position, so that a search rewrites the rows instead of building new ones.
              key={index}
              player={player}
              index={index}
              nowMs={nowMs}
              change={changes.get(key)}
              isSelected={selection && selection.has(key)}
              onSelect={(isSelected) => select([player], isSelected)}
              onOpen={() => onOpen(player)}
            />
          );
        })}
      </tbody>
    </table>
  );
}
