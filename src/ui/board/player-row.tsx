import { ListMusic, Music, Volume2, VolumeX } from 'lucide-react';
import type { CSSProperties } from 'react';
import { checkInOf } from '../../domain/board/board-view';
import type { Change } from '../../domain/board/changes';
import type { CommandKind } from '../../domain/playback/command';
import { mixLabel } from '../../domain/playback/mix';
import { pendingKey } from '../../domain/playback/pending-command';
import { modelLabel, typeExplanation, typeLabel } from '../../domain/players/hardware';
import { audibleTrack, type Player } from '../../domain/players/player';
import { roomIn } from '../../domain/players/room-name';
import { Commands } from '../../services/playback/commands';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { OutageBadge } from './outage-badge';
import styles from './player-table.module.css';
import { UptimeStripSlot } from './slots';
import { StoreCell } from './store-cell';

const CHANGE_LABELS: Record<Change, string> = {
  'went-offline': 'Went offline',
  'came-back': 'Came back',
};

// React skips an element that it has seen before, and icons are most of a row's work.
const ICONS = { mix: <ListMusic />, muted: <VolumeX />, volume: <Volume2 />, track: <Music /> };

export const SelectBox = ({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) => (
  <label>
    <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
    <span className={styles.selectLabel}>{label}</span>
  </label>
);

/** With a second line to spare, the room has it, and only the store is ever cut. */
function linesOf({ title, zoneName }: Player, most: 1 | 2): string[] {
  const room = roomIn(title, zoneName);
  return most === 1 || !room || room === title ? [title] : [title.slice(0, -room.length), room];
}

function usePending(kind: CommandKind, player: Player) {
  return useStream(
    useService(Commands).pending$,
    (pending) => pending.get(pendingKey(kind, player))?.command,
  );
}

interface Props {
  player: Player;
  index: number;
  nowMs: number;
  change: Change | undefined;
  /** Null where rows cannot be selected. */
  isSelected: boolean | null;
  onSelect: (isSelected: boolean) => void;
  onOpen: () => void;
}

export function PlayerRow({ player, index, nowMs, change, isSelected, onSelect, onOpen }: Props) {
  const [volume, mute, mix] = [
    usePending('volume', player),
    usePending('mute', player),
    usePending('mix', player),
  ];
  const Strip = useService(UptimeStripSlot).View;
  const { title, muted } = player;
  const track = audibleTrack(player);
  const place = [player.locationName, player.zoneName]
    .filter((name) => !title.includes(name))
    .join(' · ');
  const pendingVolume =
    mute?.kind === 'mute'
      ? mute.muted
        ? 'Muting…'
        : 'Unmuting…'
      : volume?.kind === 'volume' && `To ${volume.percent}%…`;
  return (
    <tr
      role="row"
      aria-rowindex={index + 2}
      data-change={change}
      data-selected={isSelected}
      style={{ '--index': index } as CSSProperties}
    >
      {isSelected !== null && (
        <td role="cell" className={styles.select}>
          <SelectBox label={`Select ${title}`} checked={isSelected} onChange={onSelect} />
        </td>
      )}
      <th role="rowheader" scope="row" className={styles.player}>
        <button type="button" dir="auto" title={title} onClick={onOpen}>
          {linesOf(player, place ? 1 : 2).map((line, index) => (
            <span key={index}>{line}</span>
          ))}
        </button>
        {place && <ClippedText text={place} className={styles.minor} />}
      </th>
      <td role="cell" className={styles.store}>
        <StoreCell locationId={player.locationId} number={player.storeNumber} />
      </td>
      <td role="cell" className={styles.state}>
        <OutageBadge player={player} />
        {change && <span className={styles.change}>{CHANGE_LABELS[change]}</span>}
        {Strip && <Strip player={player} className={styles.uptime} />}
      </td>
      <td role="cell" className={styles.checkin}>
        {checkInOf(player, nowMs)}
      </td>
      <td role="cell" className={styles.type}>
        <span title={typeExplanation(player)}>{typeLabel(player)}</span>{' '}
        <ClippedText text={modelLabel(player)} className={styles.minor} />
      </td>
      <td role="cell" className={styles.version}>
        {player.version}
      </td>
      <td role="cell" className={styles.mix}>
        {ICONS.mix}
        <ClippedText text={mixLabel(player)} />
        {mix?.kind === 'mix' && (
          <ClippedText text={`To ${mix.playback.name}…`} className={styles.pending} />
        )}
      </td>
      <td role="cell" className={styles.volume}>
        {muted ? ICONS.muted : player.volume !== null && ICONS.volume}
        <span>{muted ? 'Muted' : player.volume !== null && `${player.volume}%`}</span>
        {pendingVolume && <span className={styles.pending}>{pendingVolume}</span>}
      </td>
      <td role="cell" className={styles.track}>
        {track && (
          <>
            {ICONS.track}
            <ClippedText text={track.title} />
            <ClippedText text={track.artist} className={styles.minor} />
          </>
        )}
      </td>
    </tr>
  );
}
