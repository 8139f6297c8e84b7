import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState } from 'react';
import { detailOf, groupLabelOf } from '../../domain/board/bulk-report';
import { itemKey, STATUS_LABELS, type BulkItem } from '../../domain/board/bulk-run';
import { playerKey, type Player } from '../../domain/players/player';
import { formatNumber } from '../../domain/shared/text';
import { remsInPx } from '../kit/list/rem';
import { ClippedText } from '../kit/media/clipped-text';
import { PlayerName } from '../players/player-name';
import styles from './bulk.module.css';
import { LinkedName } from './linked-name';

const ROW_REMS = 3.0;

interface Group {
  label: string;
  rows: BulkItem[];
}

const ORDER = Object.keys(STATUS_LABELS);

function groupsOf(items: BulkItem[], labelOf: (item: BulkItem) => string): Group[] {
  const groups = new Map<string, Group & { place: number }>();
  for (const item of items) {
    const label = labelOf(item);
    const group = groups.get(label) ?? { label, rows: [], place: ORDER.indexOf(item.status) };
    groups.set(label, group);
    group.rows.push(item);
  }
  return [...groups.values()].sort((a, b) => a.place - b.place);
}

interface Props {
  label: string;
  items: BulkItem[];
  labelOf?: (item: BulkItem) => string;
  /** With these, each store leads to its page. A preview has none: leaving it would lose the selection. */
  byKey?: ReadonlyMap<string, Player>;
}

/** A count for each group that has players, and the players of the chosen one. */
export function PlayerGroups({ label, items, labelOf = groupLabelOf, byKey }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const filled = groupsOf(items, labelOf);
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
            <span>{group.label}</span> <strong>{formatNumber(group.rows.length)}</strong>
          </button>
        ))}
      </div>
      {shown && <Rows key={shown.label} {...shown} byKey={byKey} />}
    </section>
  );
}

function Rows({ label, rows, byKey }: Group & Pick<Props, 'byKey'>) {
  const scroller = useRef<HTMLDivElement>(null);
  const [rowPx] = useState(() => remsInPx(ROW_REMS));
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowPx,
    overscan: 4,
  });
  return (
    <div ref={scroller} role="group" aria-label={label} tabIndex={0} className={styles.scroller}>
      <ul className={styles.rows} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          const locationId = row && byKey?.get(playerKey(row.player))?.locationId;
          return (
            row && (
              <li
                key={itemKey(row)}
                aria-setsize={rows.length}
                aria-posinset={index + 1}
                style={{ top: start, height: rowPx }}
              >
                {locationId ? (
                  <LinkedName title={row.player.title} locationId={locationId} />
                ) : (
                  <PlayerName title={row.player.title} />
                )}
                <ClippedText text={detailOf(row)} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
