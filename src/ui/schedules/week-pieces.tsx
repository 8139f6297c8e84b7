import { Fragment, type ComponentProps, type CSSProperties } from 'react';
import { blockTimesText, soundSummary } from '../../domain/schedules/plan-wording';
import type { StoreHours } from '../../domain/schedules/store-hours';
import { DAY_MINUTES } from '../../domain/schedules/wall-time';
import {
  closedOn,
  indentOf,
  SNAP_MINUTES,
  spanText,
  type Piece,
} from '../../domain/schedules/week';
import { clockLabel, hourLabel } from '../../domain/shared/wall-labels';
import styles from './week-grid.module.css';

/** A tied piece can start on the day before its own, or the day after. It is still drawn in its own. */
function placed(from: number, minutes: number, indent = 0) {
  const top = Math.min(Math.max(from, 0), DAY_MINUTES - SNAP_MINUTES);
  return {
    '--from': top / DAY_MINUTES,
    '--length': Math.max(Math.min(from + minutes, DAY_MINUTES) - top, 0) / DAY_MINUTES,
    '--indent': indent,
  } as CSSProperties;
}

const IDLE_TEXTS = {
  'no-hours': 'Needs store hours',
  closed: 'Skipped: store is closed',
  short: 'Skipped: day is too short',
};

function whenText(piece: Piece): string {
  if (piece.idle) return IDLE_TEXTS[piece.idle];
  const hours = [piece.from / 60, (piece.from + piece.minutes) / 60];
  // Whole hours are written short, which leaves a narrow column a line for what the block sets.
  return hours.every(Number.isInteger) ? hours.map(hourLabel).join(' to ') : spanText(piece);
}

/** Its times, its tie and, under a name, what it sets. */
const detailsOf = (piece: Piece): string[] =>
  [
    whenText(piece),
    piece.name && soundSummary(piece),
    piece.tied && blockTimesText(piece.tied),
  ].flatMap((text) => text || []);

const toneOf = ({ mix, muted }: Piece) => (muted ? 'mute' : mix ? 'mix' : 'volume');

interface PieceProps extends ComponentProps<'button'> {
  piece: Piece;
  /** The whole week's. */
  pieces: Piece[];
}

export const PieceButton = ({ piece, pieces, ...button }: PieceProps) => (
  <button
    {...button}
    type="button"

    data-tone={toneOf(piece)}
    data-idle={!!piece.idle}
    title={detailsOf(piece).join('\n')}
    className={styles.piece}
    style={placed(piece.from, piece.minutes, indentOf(piece, pieces))}
  >
    <i data-grip="start" />
    <strong dir="auto">{piece.name || soundSummary(piece) || 'New block'}</strong>
    {detailsOf(piece).map((text, line) => (
      <Fragment key={line}>
        {' '}
        <span dir="auto">{text}</span>
      </Fragment>
    ))}
    <i data-grip="end" />
  </button>
);

interface BackdropProps {
  day: number;
  hours: StoreHours;
  pieces: Piece[];
}

/** What lies behind a day's own pieces: its closed time, and what runs on from the night before. */
export function DayBackdrop({ day, hours, pieces }: BackdropProps) {
  const overnight = pieces.filter(
    (piece) =>
      !piece.idle && (piece.day % 7) + 1 === day && piece.from + piece.minutes > DAY_MINUTES,
  );
  return (
    <>
      {closedOn(hours, day).map(([from, to]) => (
        <div key={from} className={styles.closed} style={placed(from, to - from)} />
      ))}
      {overnight.map((piece, index) => (
        <div
          key={index}
          data-tone={toneOf(piece)}
          className={styles.overnight}
          style={placed(piece.from - DAY_MINUTES, piece.minutes)}
          aria-hidden
        >
          <span>{`Until ${clockLabel(piece.from + piece.minutes)}`}</span>
          <span dir="auto">{soundSummary(piece)}</span>
        </div>
      ))}
    </>
  );
}
