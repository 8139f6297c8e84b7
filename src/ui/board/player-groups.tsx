import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { grouped } from '../../domain/shared/text';
import { ClippedText } from '../kit/media/clipped-text';
import styles from './bulk.module.css';

const ROW_PX = 48;

interface Group {
  label: string;
  rows: { player: Player; detail: string }[];
}

/** A count for each group that has players, and the players of the chosen one. */
export function PlayerGroups({ label, groups }: { label: string; groups: Group[] }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const filled = groups.filter(({ rows }) => rows.length);
  const shown = filled.find((group) => group.label === chosen) ?? filled[0];
  return (
    <section aria-label={label} className={styles.groups}>
      <div className={styles.counts}>
        {filled.map((group) => (
          <button
            key={group.label}
            type="button"
            aria-pressed={group === shown}
            onClick={() => setChosen(group.label)}
          >
            {group.label} <strong>{grouped(group.rows.length)}</strong>
          </button>
        ))}
      </div>
      {shown && <Rows key={shown.label} {...shown} />}
    </section>
  );
}

function Rows({ label, rows }: Group) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 4,
  });
  return (
    <div ref={scroller} role="group" aria-label={label} tabIndex={0} className={styles.scroller}>
      <ul className={styles.rows} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <li
                key={playerKey(row.player)}
                aria-setsize={rows.length}
                aria-posinset={index + 1}
                style={{ top: start, height: ROW_PX }}
              >
                <ClippedText text={row.player.title} />
                <ClippedText text={row.detail} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
