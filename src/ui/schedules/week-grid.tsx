import { Copy, Plus } from 'lucide-react';
import { useEffect, useId, useRef, useState, type CSSProperties, type KeyboardEvent } from 'react';
import { DAY_MINUTES } from '../../domain/schedules/wall-time';
import {
  blockWith,
  indentOf,
  moved,
  SNAP_MINUTES,
  spanText,
  stretched,
  timeText,
  withDayCopied,
  type Piece,
} from '../../domain/schedules/week';
import { DAY_NAMES, soundText } from '../../domain/schedules/wording';
import { Button, IconButton } from '../kit/controls/button';
import { Dialog } from '../kit/dialog/dialog';
import { BlockDialog } from './block-dialog';
import { DayChoices } from './day-choices';
import { useWeekDrag } from './use-week-drag';
import styles from './week-grid.module.css';

const HOURS = [0, 3, 6, 9, 12, 15, 18, 21];
/** In minutes. */
const FITS_TWO_LINES = 90;
const MOVES: Record<string, [days: number, minutes: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -SNAP_MINUTES],
  ArrowDown: [0, SNAP_MINUTES],
};

interface Props {
  pieces: Piece[];
  mixes: string[];
  onChange: (pieces: Piece[]) => void;
}

const placed = (from: number, minutes: number, indent = 0) =>
  ({
    '--from': from / DAY_MINUTES,
    '--length': Math.min(minutes, DAY_MINUTES - from) / DAY_MINUTES,
    '--indent': indent,
  }) as CSSProperties;

const toneOf = ({ mix, muted }: Piece) => (muted ? 'mute' : mix ? 'mix' : 'volume');

/** A column for each day, or on a phone a list. */
export function WeekGrid({ pieces: saved, mixes, onChange }: Props) {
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
    setNews(piece ? `${DAY_NAMES[piece.day - 1]}, ${spanText(piece)}` : 'Block deleted');
    focused.current = piece ? `[data-piece="${all.indexOf(piece)}"]` : `[data-add="${day}"]`;
  }

  const { drag, begin, wasDragged } = useWeekDrag(({ index, piece }) =>
    index === null ? setEditing({ index, piece }) : put(pieceAt(index), [piece], piece.day),
  );
  const live = drag ?? (editing?.index === null ? editing : null);
  const pieces = live ? replacing(pieceAt(live.index), [live.piece]) : saved;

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
    <button
      key={index}
      type="button"
      data-piece={index}
      data-short={Math.min(piece.minutes, DAY_MINUTES - piece.from) < FITS_TWO_LINES}
      data-tone={toneOf(piece)}
      aria-describedby={hintId}
      className={styles.piece}
      style={placed(piece.from, piece.minutes, indentOf(piece, pieces))}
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
    >
      <i data-grip="start" />
      <strong dir="auto">{piece.name || soundText(piece) || 'New block'}</strong>{' '}
      <span>{spanText(piece)}</span> <span dir="auto">{piece.name && soundText(piece)}</span>
      <i data-grip="end" />
    </button>
  );

  return (
    <div ref={grid} className={styles.frame}>
      <p id={hintId} className={styles.hint}>
        Drag on a day to make a block; drag a block to move it, and its edge to stretch it. By
        keyboard, the arrows move it, and with Shift stretch it. Open it to change all its days.
      </p>
      <div className={styles.week}>
        <div aria-hidden className={styles.hours}>
          {HOURS.map((hour) => (
            <span key={hour}>{timeText(hour * 60)}</span>
          ))}
        </div>
        {DAY_NAMES.map((name, at) => {
          const day = at + 1;
          const own = pieces
            .map((piece, index) => ({ piece, index }))
            .filter(({ piece }) => piece.day === day);
          const overnight = pieces.filter(
            (piece) => (piece.day % 7) + 1 === day && piece.from + piece.minutes > DAY_MINUTES,
          );
          return (
            <div key={day} role="group" aria-label={name} className={styles.day}>
              <header>
                <strong>{name}</strong>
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
                {overnight.map((piece, index) => (
                  <div
                    key={index}
                    data-tone={toneOf(piece)}
                    className={styles.overnight}
                    style={placed(0, piece.from + piece.minutes - DAY_MINUTES)}
                    aria-hidden
                  >
                    {`Until ${timeText(piece.from + piece.minutes)}`}
                  </div>
                ))}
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
          mixes={mixes}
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

function CopyDay({
  day,
  onCopy,
  onClose,
}: {
  day: number;
  onCopy: (to: number[]) => void;
  onClose: () => void;
}) {
  const [days, setDays] = useState<number[]>([]);
  function copy() {
    onCopy(days);
    onClose();
  }
  return (
    <Dialog title={`Copy ${DAY_NAMES[day - 1]}`} onClose={onClose}>
      <DayChoices legend="In place of the blocks of" days={days} except={day} onChange={setDays} />
      <Button variant="primary" disabled={!days.length} onClick={copy}>
        Copy
      </Button>
    </Dialog>
  );
}
