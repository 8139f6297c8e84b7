import { useVirtualizer } from '@tanstack/react-virtual';
import { Check } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { typeLabel } from '../../domain/players/hardware';
import { isPending, isSamePlayer, playerKey, type Player } from '../../domain/players/player';
import { storeLabel } from '../../domain/shared/store-label';
import { remsInPx } from '../kit/list/rem';
import { ClippedText } from '../kit/media/clipped-text';
import { PlayerName } from './player-name';
import styles from './player-picker.module.css';

const ROW_REMS = 3.375;

interface Props {
  id: string;
  options: Player[];
  active: number;
  selected: Player;
  onChoose: (player: Player) => void;
}

const summaryOf = (player: Player) =>
  [
    player.storeNumber && storeLabel(player.storeNumber),
    typeLabel(player),
    isPending(player) && 'Pending',
  ]
    .filter(Boolean)
    .join(' · ');

export default function PlayerOptions({ id, options, active, selected, onChoose }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const [rowPx] = useState(() => remsInPx(ROW_REMS));
  const rows = useVirtualizer({
    count: options.length,
    getScrollElement: () => list.current,
    estimateSize: () => rowPx,
    initialRect: { width: 0, height: 7 * rowPx },
    overscan: 8,
  });
  useEffect(() => rows.scrollToIndex(active), [rows, active]);

  return (
    <div
      ref={list}
      id={id}
      role="listbox"
      aria-label="Online players"
      tabIndex={-1}
      className={styles.list}
    >
      <div role="presentation" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const player = options[index];
          if (!player) return null;
          const isSelected = isSamePlayer(selected, player);
          return (
            <div
              key={playerKey(player)}
              id={`${id}-${index}`}
              role="option"
              aria-selected={isSelected}
              aria-setsize={options.length}
              aria-posinset={index + 1}
              data-active={index === active}
              className={styles.option}
              style={{ top: start, height: rowPx }}
              onClick={() => onChoose(player)}
            >
              <div>
                <PlayerName title={player.title} zoneName={player.zoneName} />
                <ClippedText text={summaryOf(player)} className={styles.summary} />
              </div>
              {isSelected && <Check />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
