import { Copy, Plus } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react';
import { blockTimesText, dayHoursText } from '../../domain/schedules/plan-wording';
import type { StoreHours } from '../../domain/schedules/store-hours';
import {
  blockWith,
  dayOfAnyWeek,
  moved,
  placedIn,
  SNAP_MINUTES,
  spanText,
  stretched,
  withDayCopied,
  type Piece,
} from '../../domain/schedules/week';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { hourLabel } from '../../domain/shared/wall-labels';
import { IconButton } from '../kit/controls/button';
import { BlockDialog } from './block-dialog';
import { CopyDay } from './copy-day';
import type { SoundContext } from './sound-fields';
import { useWeekDrag } from './use-week-drag';
import styles from './week-grid.module.css';
import { DayBackdrop, PieceButton } from './week-pieces';

const HOURS = [0, 3, 6, 9, 12, 15, 18, 21];
const MOVES: Record<string, [days: number, minutes: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -SNAP_MINUTES],
  ArrowDown: [0, SNAP_MINUTES],
};

interface Props {
  pieces: Piece[];
  /** The usual week of the store that it is drawn for. */
  hours: StoreHours;
  context: SoundContext;
  onChange: (pieces: Piece[]) => void;
}

/** A column for each day, or on a phone a list. */
export function WeekGrid({ pieces: given, hours, context, onChange }: Props) {
  const saved = given.map((piece) => placedIn(piece, hours));
  const [editing, setEditing] = useState<{ index: number | null; piece: Piece } | null>(null);
  const [copying, setCopying] = useState<number | null>(null);
  const [news, setNews] = useState('');
  const hintId = useId();
  const grid = useRef<HTMLDivElement>(null);
  // A piece that changes its day is drawn anew, and must get the focus back.
  const focused = useRef<string | null>(null);
  useEffect(() => {
    if (focused.current) grid.current?.querySelector<HTMLElement>(focused.current)?.focus();
    focused.current = null;
  });

  /** The new pieces take the places of the old, so that one being dragged keeps its button. */
  function replacing(old: Piece[], next: Piece[]): Piece[] {
    const rest = [...next];
    return [
      ...saved.flatMap((piece) => (old.includes(piece) ? rest.splice(0, 1) : piece)),
      ...rest,
    ];
  }
  const pieceAt = (index: number | null) => (index === null ? [] : saved.slice(index, index + 1));

  /** The focus stays on `day` if it can. */
  function put(old: Piece[], next: Piece[], day: number) {
    const all = replacing(old, next);
    const piece = next.find((one) => one.day === day) ?? next[0];
    onChange(all);
    const times = piece && (piece.tied ? blockTimesText(piece.tied) : spanText(piece));
    setNews(piece ? `${DAY_NAMES[piece.day - 1]}, ${times}` : 'Block deleted');
    focused.current = piece ? `[data-piece="${all.indexOf(piece)}"]` : `[data-add="${day}"]`;
  }

  const { drag, begin, wasDragged } = useWeekDrag(({ index, piece }) =>
    index === null ? setEditing({ index, piece }) : put(pieceAt(index), [piece], piece.day),
  );
  const live = drag ?? (editing?.index === null ? editing : null);
  const pieces = live ? replacing(pieceAt(live.index), [placedIn(live.piece, hours)]) : saved;

  function onKey(event: KeyboardEvent, piece: Piece) {
    const move = MOVES[event.key];
    if (move)
      put(
        [piece],
        [event.shiftKey ? stretched(piece, 'end', move[1]) : moved(piece, ...move)],
        piece.day,
      );
    else if (['Delete', 'Backspace'].includes(event.key)) put([piece], [], piece.day);
    else return;
    event.preventDefault();
  }

  const pieceButton = (piece: Piece, index: number) => (
    <PieceButton
      key={index}
      piece={piece}
      pieces={pieces}
      data-piece={index}
      aria-describedby={hintId}
      onPointerDown={(event) =>
        begin(
          event,
          index,
          () => piece,
          ((event.target as HTMLElement).dataset.grip as 'start' | 'end' | undefined) ?? 'move',
        )
      }
      onClick={() => wasDragged.current || setEditing({ index, piece })}
      onKeyDown={(event) => onKey(event, piece)}
    />
  );

  return (
    <div ref={grid} className={styles.frame}>
      <p id={hintId} className={styles.hint}>
        Click a block to change it. Drag it to move it, drag its edge to stretch it, or drag on an
        empty spot to add one. The arrow keys move a block, and Shift with an arrow stretches it.
        Shaded time is when the store is closed.
      </p>
      <div className={styles.week}>
        <div aria-hidden className={styles.hours}>
          {HOURS.map((hour) => (
            <span key={hour}>{hourLabel(hour)}</span>
          ))}
        </div>
        {DAY_NAMES.map((name, at) => {
          const day = at + 1;
          const own = pieces
            .map((piece, index) => ({ piece, index }))
            .filter(({ piece }) => piece.day === day);
          return (
            <div key={day} role="group" aria-label={name} className={styles.day}>
              <header>
                <strong>{name}</strong>
                {hours.week.length > 0 && <small>{dayHoursText(hours, dayOfAnyWeek(day))}</small>}
                <IconButton
                  icon={Plus}
                  label={`Add a block on ${name}`}
                  data-add={day}
                  onClick={() =>
                    setEditing({ index: null, piece: { day, from: 540, minutes: 120 } })
                  }
                />
                <IconButton
                  icon={Copy}
                  label={`Copy ${name}`}
                  disabled={!own.length}
                  onClick={() => setCopying(day)}
                />
              </header>
              <div
                data-day={day}
                className={styles.column}
                onPointerDown={(event) =>
                  begin(event, null, (from) => ({ day, from, minutes: SNAP_MINUTES }), 'end')
                }
              >
                <DayBackdrop day={day} hours={hours} pieces={pieces} />
                {own
                  .sort((a, b) => a.piece.from - b.piece.from)
                  .map(({ piece, index }) => pieceButton(piece, index))}
              </div>
            </div>
          );
        })}
      </div>
      <p role="status" className="visually-hidden">
        {news}
      </p>
      {editing && (
        <BlockDialog
          piece={pieceAt(editing.index)[0] ?? editing.piece}
          block={editing.index === null ? [] : blockWith(editing.piece, saved)}
          context={context}
          onClose={() => setEditing(null)}
          onDone={(old, next) => {
            put(old, next, editing.piece.day);
            setEditing(null);
          }}
        />
      )}
      {copying !== null && (
        <CopyDay
          day={copying}
          onClose={() => setCopying(null)}
          onCopy={(to) => onChange(withDayCopied(saved, copying, to))}
        />
      )}
    </div>
  );
}
